import type { ActionResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { act, useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Button } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { Badge } from "../../ui/figures.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";
import { toast } from "../../ui/toast.tsx";

type Choice = ActionResult<"list_backends">["backends"][number];
type Preferences = ActionResult<"read_preferences">;

/** The ways to run a model, with what this computer has for each. */
export function Backends() {
  const preferences = useRead("read_preferences", {});
  const choices = useRead("list_backends", {});
  return (
    <Loaded query={preferences} lines={5}>
      {(current) => (
        <Loaded query={choices} lines={5}>
          {({ backends }) => (
            <List>
              {backends.map((choice) => (
                <Backend key={choice.backend} choice={choice} current={current} />
              ))}
            </List>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

function Backend({ choice, current }: { choice: Choice; current: Preferences }) {
  const { title: name, sends_to: recipient, found } = choice;
  const { backend, model } = current.coach;
  const isConnected = backend === choice.backend;
  const badge = <Badge tone="good">{model ? t("models.connected_model", { model }) : t("models.connected")}</Badge>;
  const disconnect = () => act("set_preferences", { values: { "coach.backend": "none" } });
  return (
    <Row
      title={
        <>
          {name} {isConnected && badge}
        </>
      }
      detail={t("models.sends_to", { recipient, found })}
      actions={
        <>
          {isConnected && (
            <Button kind="quiet" small onClick={disconnect}>
              {t("models.disconnect")}
            </Button>
          )}
          <DialogButton
            small
            text={isConnected ? t("models.change") : t("models.connect")}
            title={t("models.connect_title", { name })}
            disabled={choice.refused && !choice.address_setting}
          >
            <ConnectForm choice={choice} current={current} />
          </DialogButton>
        </>
      }
    />
  );
}

function ConnectForm({ choice, current }: { choice: Choice; current: Preferences }) {
  const { backend, models, needs_model, missing_secret, secret: key, address_setting: address } = choice;
  const { is_demo } = useHousehold();
  const model = current.coach.backend === backend ? current.coach.model : undefined;
  const connect = async (values: Values) => {
    const [model, address, key] = ["model", "address", "key"].map((name) => values.optionalText(name));
    toast(t("models.connected_to", await act("connect_model", { backend, model, address, key })));
  };
  const sayForgotten = () => toast(t("models.key_forgotten"));
  const field = { label: t("models.model"), name: "model", defaultValue: model };
  const forget = key && choice.has_key && (
    <Button kind="danger" onClick={() => act("set_key", { name: key, key: null }).then(sayForgotten)}>
      {t("models.forget_key")}
    </Button>
  );
  return (
    <Form submit={t("models.connect")} onSubmit={connect} extra={forget}>
      {address && (
        <TextField label={t("models.address")} name="address" type="url" defaultValue={current.llm[address]} required />
      )}
      {key && (
        <TextField
          label={t("models.key")}
          name="key"
          type="password"
          placeholder={missing_secret ? "" : t("models.keep_key")}
          hint={t("models.key_hint", { isDemo: is_demo })}
        />
      )}
      {models.length > 0 ? (
        <SelectField {...field} choices={models.map((name) => [name, name])} />
      ) : (
        <TextField {...field} required={needs_model} hint={t("models.model_hint", { isNeeded: needs_model })} />
      )}
    </Form>
  );
}
