import { Smartphone, Webhook } from "lucide-react";
import { useState } from "react";
import type { ActionResult } from "../../../functions/api-types.ts";
import { act } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { ListCard } from "../../ui/cards.tsx";
import { Emblem } from "../../ui/category.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Row } from "../../ui/list.tsx";
import { withBadge } from "../../ui/rows.tsx";
import { toast } from "../../ui/toast.tsx";
import styles from "./alerts.module.css";

export type AlertSettings = ActionResult<"read_alert_settings">;
type Channel = keyof AlertSettings["has_token"];

const ICONS = { ntfy: Smartphone, webhook: Webhook };

/** The settings of the channels that send alerts out of the app: ntfy and a webhook. */
export function ChannelsCard(settings: AlertSettings) {
  return (
    <ListCard title={t("alerts.channel.title")} lead={t("alerts.channel.lead")}>
      {(["ntfy", "webhook"] as const).map((channel) => (
        <ChannelRow key={channel} channel={channel} settings={settings} />
      ))}
    </ListCard>
  );
}

function ChannelRow({ channel, settings }: { channel: Channel; settings: AlertSettings }) {
  const address = settings[`${channel}_url`];
  const name = t(`alerts.${channel}.name`);
  const badge = <Badge tone={address ? "good" : undefined}>{t(`alerts.channel.${address ? "on" : "off"}`)}</Badge>;
  const test = () => act("send_test_alert", { channel }).then(() => toast(t("alerts.channel.tested")));
  const turnOff = () =>
    act("save_alert_channel", { channel, address: "" }).then(() => toast(t("alerts.channel.is_off", { name })));
  return (
    <Row
      icon={<Emblem icon={ICONS[channel]} color={address ? "var(--green)" : undefined} />}
      title={withBadge(name, badge)}
      detail={address ? t("alerts.channel.sends_to", { host: new URL(address).host }) : t(`alerts.${channel}.use`)}
      actions={
        <div className={`inline ${styles.buttons}`}>
          {address && (
            <Button small onClick={test}>
              {t("alerts.channel.test")}
            </Button>
          )}
          <DialogButton small text={address ? t("alerts.channel.change") : t("alerts.channel.set_up")} title={name}>
            <ChannelForm channel={channel} address={address} hasToken={settings.has_token[channel]} />
          </DialogButton>
          {address && (
            <Button small kind="quiet" onClick={turnOff}>
              {t("alerts.channel.turn_off")}
            </Button>
          )}
        </div>
      }
    />
  );
}

function ChannelForm({ channel, address, hasToken }: { channel: Channel; address?: string; hasToken: boolean }) {
  const [offered] = useState(() => address || (channel === "ntfy" ? `https://ntfy.sh/coach-${randomName()}` : ""));
  const save = async (values: Values) => {
    await act("save_alert_channel", { channel, address: values.text("address"), token: values.optionalText("token") });
    toast(t("alerts.channel.saved"));
  };
  const [field, hint] = [t(`alerts.${channel}.field`), t(`alerts.${channel}.hint`)];
  const tokenHint = hasToken ? t("alerts.channel.token_stored") : t("alerts.channel.token_hint");
  return (
    <Form submit={t("common.save")} onSubmit={save}>
      <TextField label={field} hint={hint} name="address" type="url" defaultValue={offered} required />
      <TextField label={t("alerts.channel.token")} hint={tokenHint} name="token" type="password" />
    </Form>
  );
}

function randomName(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
