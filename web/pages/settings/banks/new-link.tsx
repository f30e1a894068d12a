import { useState } from "react";
import { act } from "../../../api/queries.ts";
import { Button } from "../../../ui/button.tsx";
import { Segmented } from "../../../ui/fields.tsx";
import { Form } from "../../../ui/form.tsx";
import { BankChoice } from "./bank-choice.tsx";
import { KeysForm } from "./keys-form.tsx";
import { type Banks, proceed } from "./sync-now.ts";
import { TokenField } from "./token-field.tsx";

const ABOUT: Record<string, string> = {
  simplefin: "The simplest way. You connect your banks on SimpleFIN's site, for a small fee.",
  plaid: "It needs a Plaid developer account of your own, and also gives card statements and due dates.",
  "enable-banking": "It needs an application of your own in Enable Banking's control panel.",
};

/** Chooses a service, takes its keys if they are missing, and asks for consent. */
export function NewLink({ banks }: { banks: Banks }) {
  const [name, setName] = useState(["US", "CA"].includes(banks.country ?? "US") ? "simplefin" : "enable-banking");
  const [isChangingKeys, setChangingKeys] = useState(false);
  const provider = banks.providers.find((each) => each.name === name);
  if (!provider) return null;
  const takesToken = provider.keys.length === 0;
  const changeKeys = !takesToken && (
    <Button kind="quiet" onClick={() => setChangingKeys(true)}>
      Change keys
    </Button>
  );
  return (
    <>
      <Segmented
        label="Service"
        choices={banks.providers.map((each) => [each.name, each.title])}
        value={name}
        onChange={setName}
      />
      <p className="quiet">
        For banks in {provider.region}. {ABOUT[name]} The service sees your transactions.
      </p>
      {!takesToken && (provider.missing.length > 0 || isChangingKeys) ? (
        <KeysForm key={name} provider={provider} returnUrl={banks.returnUrl} onSaved={() => setChangingKeys(false)} />
      ) : (
        <Form
          key={name}
          submit={takesToken ? "Link" : "Go on to consent"}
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
