import { useState } from "react";
import { act } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { TextField } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import type { Provider } from "./sync-now.ts";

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
      submit={t("banks.save_keys")}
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
          label={t("banks.redirect")}
          name="return"
          type="url"
          required
          defaultValue={returnUrl}
          hint={t("banks.redirect_hint")}
        />
      )}
      {provider.keys.map((name) => (
        <TextField
          key={name}
          name={name}
          label={t("banks.key", { name })}
          required={provider.missing.includes(name)}
          {...(name === KEY_FILE
            ? { type: "file", accept: ".pem,.key", onChange: ({ target }) => setFile(target.files?.[0]) }
            : { type: name.endsWith("_id") ? "text" : "password" })}
        />
      ))}
      <p className="quiet small">{t("banks.keys_stay")}</p>
    </Form>
  );
}
