import { Smartphone, Webhook } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act } from "../../api/queries.ts";
import { Button } from "../../ui/button.tsx";
import { Card } from "../../ui/card.tsx";
import { Emblem } from "../../ui/category.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { toast } from "../../ui/toast.tsx";
import styles from "./alerts.module.css";

export type AlertSettings = ActionResult<"read_alert_settings">;
type Channel = keyof AlertSettings["has_token"];

export const CHANNEL_NAMES = { ntfy: "ntfy", webhook: "Webhook" };

const ABOUT = {
  ntfy: {
    icon: Smartphone,
    use: "A notification on your phone, through the free ntfy app.",
    field: "The topic's address",
    hint: "Subscribe to the same topic in the ntfy app. Anyone who knows its name can read it, so keep it hard to guess.",
  },
  webhook: {
    icon: Webhook,
    use: "A post to a chat room or to your home automation.",
    field: "Address",
    hint: "Each message is posted there as JSON.",
  },
};

/** The places outside the app that alerts can go to. */
export function ChannelsCard(settings: AlertSettings) {
  return (
    <Card title="Where alerts go" lead="They always show in the app. A message sent elsewhere never holds a name.">
      <List>
        {(["ntfy", "webhook"] as const).map((channel) => (
          <ChannelRow
            key={channel}
            channel={channel}
            address={settings[`${channel}_url`]}
            hasToken={settings.has_token[channel]}
          />
        ))}
      </List>
    </Card>
  );
}

interface Props {
  channel: Channel;
  address: string | undefined;
  hasToken: boolean;
}

function ChannelRow(props: Props) {
  const { channel, address } = props;
  const name = CHANNEL_NAMES[channel];
  const test = () => act("send_test_alert", { channel }).then(() => toast("A test message is on its way."));
  const turnOff = () => act("save_alert_channel", { channel, address: "" }).then(() => toast(`${name} is off.`));
  return (
    <Row
      icon={<Emblem icon={ABOUT[channel].icon} color={address ? "var(--green)" : undefined} />}
      title={
        <>
          {name} <Badge tone={address ? "good" : undefined}>{address ? "On" : "Off"}</Badge>
        </>
      }
      detail={address ? `Sends to ${new URL(address).host}` : ABOUT[channel].use}
      actions={
        <div className={`inline ${styles.buttons}`}>
          {address && (
            <Button small onClick={test}>
              Send a test
            </Button>
          )}
          <DialogButton small text={address ? "Change" : "Set up"} title={name}>
            <ChannelForm {...props} />
          </DialogButton>
          {address && (
            <Button small kind="quiet" onClick={turnOff}>
              Turn off
            </Button>
          )}
        </div>
      }
    />
  );
}

function ChannelForm({ channel, address, hasToken }: Props) {
  const [offered] = useState(() => address || (channel === "ntfy" ? `https://ntfy.sh/coach-${randomName()}` : ""));
  const save = async (values: Values) => {
    await act("save_alert_channel", { channel, address: values.text("address"), token: values.optionalText("token") });
    toast("Saved. Send a test to be sure.");
  };
  const { field, hint } = ABOUT[channel];
  const tokenHint = hasToken ? "One is stored. Leave this empty to keep it." : "Only if the server asks for one.";
  return (
    <Form submit="Save" onSubmit={save}>
      <TextField label={field} hint={hint} name="address" type="url" defaultValue={offered} required />
      <TextField label="Access token" hint={tokenHint} name="token" type="password" />
    </Form>
  );
}

function randomName(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
