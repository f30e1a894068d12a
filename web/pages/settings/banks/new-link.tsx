import { useState } from "react";
import { act } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Segmented } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { BankChoice } from "./bank-choice.tsx";
import { KeysForm } from "./keys-form.tsx";
import { type Banks, proceed } from "./sync-now.ts";
import { TokenField } from "./token-field.tsx";

/** Chooses a service, takes its keys if they are missing, and asks for consent. */
export function NewLink({ banks }: { banks: Banks }) {
  const [name, setName] = useState(["US", "CA"].includes(banks.country ?? "US") ? "simplefin" : "enable-banking");
  const [isChangingKeys, setChangingKeys] = useState(false);
  const provider = banks.providers.find((each) => each.name === name);
  if (!provider) return null;
  const takesToken = provider.keys.length === 0;
  const changeKeys = !takesToken && (
    <Button kind="quiet" onClick={() => setChangingKeys(true)}>
      {t("banks.change_keys")}
    </Button>
  );
  return (
    <>
      <Segmented
        label={t("banks.service")}
        choices={banks.providers.map((each) => [each.name, each.title])}
        value={name}
        onChange={setName}
      />
      <p className="quiet">{t("banks.about", { service: name })}</p>
      {!takesToken && (provider.missing.length > 0 || isChangingKeys) ? (
        <KeysForm key={name} provider={provider} returnUrl={banks.returnUrl} onSaved={() => setChangingKeys(false)} />
      ) : (
        <Form
          key={name}
          submit={t("banks.begin", { takesToken })}
          extra={changeKeys}
          onSubmit={async ({ optionalText, checked }) => {
            const [token, bank, country] = ["token", "bank", "country"].map(optionalText);
            await proceed(
              await act("link_bank", { provider: name, token, bank, country, business: checked("business") }),
            );
          }}
        >
          {takesToken && <TokenField url={banks.tokenUrl} />}
          {provider.listsBanks && <BankChoice provider={name} homeCountry={banks.country} />}
        </Form>
      )}
    </>
  );
}
