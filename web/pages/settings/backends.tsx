import type { ActionResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { act, useRead } from "../../api/queries.ts";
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
  const name = choice.title;
  const isConnected = current.coach.backend === choice.backend;
  const state = choice.refused ? "Your privacy settings keep everything on this computer." : choice.found;
  const disconnect = () => act("set_preferences", { values: { "coach.backend": "none" } });
  return (
    <Row
      title={
        <>
          {name}{" "}
          {isConnected && <Badge tone="good">Connected{current.coach.model && `: ${current.coach.model}`}</Badge>}
        </>
      }
      detail={`Questions go to ${choice.sends_to}. ${state}`}
      actions={
        <>
          {isConnected && (
            <Button kind="quiet" small onClick={disconnect}>
              Disconnect
            </Button>
          )}
          <DialogButton
            small
            text={isConnected ? "Change" : "Connect"}
            title={`Connect ${name}`}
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
    toast(`Connected to ${(await act("connect_model", { backend, model, address, key })).model}.`);
  };
  const forget = key && choice.has_key && (
    <Button
      kind="danger"
      onClick={() => act("set_key", { name: key, key: null }).then(() => toast("The key is forgotten."))}
    >
      Forget the key
    </Button>
  );
  return (
    <Form submit="Connect" onSubmit={connect} extra={forget}>
      {address && <TextField label="Address" name="address" type="url" defaultValue={current.llm[address]} required />}
      {key && (
        <TextField
          label="API key"
          name="key"
          type="password"
          placeholder={missing_secret ? "" : "Leave empty to keep it as it is"}
          hint={`${is_demo ? "It serves the demo only, until the app stops" : "It is kept in this computer's keychain where there is one"}. It is never shown again, and a new address needs it anew.`}
        />
      )}
      {models.length > 0 ? (
        <SelectField label="Model" name="model" choices={models.map((name) => [name, name])} defaultValue={model} />
      ) : (
        <TextField
          label="Model"
          name="model"
          defaultValue={model}
          required={needs_model}
          hint={needs_model ? "It must be able to call tools." : "Leave empty for the usual one."}
        />
      )}
    </Form>
  );
}
