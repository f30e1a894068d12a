import { useState } from "react";
import { act } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Copyable } from "../../ui/copy.tsx";
import { SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Callout } from "../../ui/states.tsx";
import { ScopeField, scopeIn } from "./scope-field.tsx";

const SERVER = "household-coach";
const DESKTOP = "Claude Desktop";

const entryUnder = (key: string, more?: object) => (url: string, token: string) =>
  JSON.stringify({ [key]: { [SERVER]: { ...more, url, headers: { Authorization: `Bearer ${token}` } } } }, null, 2);

/** Where each app's set-up goes, and its text. */
const SETUPS = {
  "Claude Code": {
    where: t("settings.setup_terminal"),
    text: (url: string, token: string) =>
      `claude mcp add --scope user --transport http ${SERVER} ${url} --header "Authorization: Bearer ${token}"`,
  },
  Cursor: { where: t("settings.setup_cursor"), text: entryUnder("mcpServers") },
  "VS Code": { where: t("settings.setup_vs_code"), text: entryUnder("servers", { type: "http" }) },
  [t("settings.other_app")]: {
    where: t("settings.setup_other"),
    text: (url: string, token: string) => `${url}\nAuthorization: Bearer ${token}`,
  },
};

const CHOICES = [DESKTOP, ...Object.keys(SETUPS)].map((app) => [app, app] as const);

/** Makes a token for an app, and shows its set-up this once. `url` is the address of the MCP endpoint. */
export function ConnectApp({ url }: { url: string }) {
  const [app, setApp] = useState("Claude Code");
  const [token, setToken] = useState<string>();
  const setup = SETUPS[app];
  if (token && setup) {
    return (
      <>
        <p>{setup.where}</p>
        <Copyable what="setup" text={setup.text(url, token)} />
        <Callout tone="warn">{t("settings.token_once")}</Callout>
      </>
    );
  }

  const create = async (values: Values) =>
    setToken((await act("create_token", { name: values.text("name"), scope: scopeIn(values) })).token);
  return (
    <>
      <SelectField
        label={t("settings.app")}
        choices={CHOICES}
        value={app}
        onChange={({ target }) => setApp(target.value)}
      />
      {app === DESKTOP ? (
        <>
          <p>{t("settings.setup_desktop")}</p>
          <Copyable text="coach connect claude-desktop --write" />
          <p className="quiet small">{t("settings.desktop_elsewhere")}</p>
        </>
      ) : (
        <Form key={app} submit={t("settings.make_token")} staysOpen onSubmit={create}>
          <TextField
            name="name"
            label={t("common.name")}
            hint={t("settings.token_name_hint")}
            defaultValue={app}
            maxLength={60}
            required
          />
          <ScopeField />
        </Form>
      )}
    </>
  );
}
