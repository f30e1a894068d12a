import { useState } from "react";
import { act } from "../../api/queries.ts";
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
    where: "Run this in a terminal:",
    text: (url: string, token: string) =>
      `claude mcp add --scope user --transport http ${SERVER} ${url} --header "Authorization: Bearer ${token}"`,
  },
  Cursor: { where: "Add this to .cursor/mcp.json in your home folder:", text: entryUnder("mcpServers") },
  "VS Code": {
    where: "Run “MCP: Open User Configuration” in VS Code, and add this:",
    text: entryUnder("servers", { type: "http" }),
  },
  "Another app": {
    where: "Give the app this address and this header:",
    text: (url: string, token: string) => `${url}\nAuthorization: Bearer ${token}`,
  },
};

type App = keyof typeof SETUPS | typeof DESKTOP;

const CHOICES = [DESKTOP, ...Object.keys(SETUPS)].map((app) => [app, app] as const);

/** Makes a token for an app, and shows its set-up this once. `url` is the address of the MCP endpoint. */
export function ConnectApp({ url }: { url: string }) {
  const [app, setApp] = useState<App>("Claude Code");
  const [token, setToken] = useState<string>();
  if (token && app !== DESKTOP) {
    return (
      <>
        <p>{SETUPS[app].where}</p>
        <Copyable what="the set-up" text={SETUPS[app].text(url, token)} />
        <Callout tone="warn">
          Copy it now, and keep it like a password. The token in it is shown only this once.
        </Callout>
      </>
    );
  }

  const create = async (values: Values) =>
    setToken((await act("create_token", { name: values.text("name"), scope: scopeIn(values) })).token);
  return (
    <>
      <SelectField label="App" choices={CHOICES} value={app} onChange={({ target }) => setApp(target.value as App)} />
      {app === DESKTOP ? (
        <>
          <p>Claude Desktop needs no token. Run this on the computer that runs Household Coach, then restart Claude:</p>
          <Copyable what="the command" text="coach connect claude-desktop --write" />
          <p className="quiet small">On another computer, add it as a connector: see “Apps elsewhere” on this page.</p>
        </>
      ) : (
        <Form key={app} submit="Make a token" staysOpen onSubmit={create}>
          <TextField
            name="name"
            label="Name"
            hint="The privacy log shows it."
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
