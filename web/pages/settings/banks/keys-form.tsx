import { useState } from "react";
import { act } from "../../../api/queries.ts";
import { TextField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import type { Provider } from "./sync-now.ts";

const LABELS: Record<string, string> = {
  plaid_client_id: "Client ID",
  plaid_secret: "Secret",
  enable_banking_app_id: "Application ID",
  enable_banking_key: "Private key file",
};
const KEY_FILE = "enable_banking_key";

interface KeysFormProps {
  provider: Provider;
  returnUrl: string;
  onSaved(): void;
}

/** The keys of the user's own application at a service. One that is stored already may be left empty. */
export function KeysForm({ provider, returnUrl, onSaved }: KeysFormProps) {
  const [file, setFile] = useState<File>();
  return (
    <Form
      submit="Save keys"
      staysOpen
      onSubmit={async ({ text, optionalText }) => {
        const content = (await file?.text()) ?? "";
        const keys = Object.fromEntries(provider.keys.map((name) => [name, name === KEY_FILE ? content : text(name)]));
        await act("save_bank_keys", { provider: provider.name, keys, return_url: optionalText("return") });
        onSaved();
      }}
    >
      {provider.needsAnswer && (
        <TextField
          label="Redirect URL"
          name="return"
          type="url"
          required
          defaultValue={returnUrl}
          hint="The same as in the application's settings. If those take only https, use https://localhost/banks/return. That page will not load: come back here with its address."
        />
      )}
      {provider.keys.map((name) => (
        <TextField
          key={name}
          name={name}
          label={LABELS[name] ?? name}
          required={provider.missing.includes(name)}
          {...(name === KEY_FILE
            ? { type: "file", accept: ".pem,.key", onChange: ({ target }) => setFile(target.files?.[0]) }
            : { type: name.endsWith("_id") ? "text" : "password" })}
        />
      ))}
      <p className="quiet small">The keys stay on the computer that runs Household Coach.</p>
    </Form>
  );
}
