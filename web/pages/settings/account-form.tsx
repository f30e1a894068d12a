import { useState } from "react";
import type { ActionArguments } from "../../../functions/api-types.ts";
import type { Household } from "../../api/household.ts";
import { act } from "../../api/queries.ts";
import { ACCOUNT_TYPES } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { CheckField, FieldRow, NumberField, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { MemberField } from "../../ui/household-fields.tsx";
import { PURPOSE_WORDS } from "../transactions/list/filter-words.ts";
import { CurrencyField } from "./region-form.tsx";

/** The signs that a bank's file may give to money going out. */
export const SIGNS = (["negative", "positive"] as const).map((sign) => [sign, t(`accounts.sign.${sign}`)] as const);

const PURPOSES = Object.entries(PURPOSE_WORDS);

/** An account's name and settings. */
export function AccountForm({ settings }: { settings: Household["accounts"][number] }) {
  const [account, isClosed] = [settings.name, settings.closed_on !== null];
  const [type, setType] = useState<string>(settings.type);
  const isCash = type !== "credit" && type !== "loan";
  const save = (values: Values) => {
    const typed = {
      name: values.text("name"),
      type,
      currency: values.text("currency"),
      spending_sign: values.optionalText("spending_sign") ?? null,
      purpose: values.text("purpose"),
      owner: values.optionalText("owner") ?? null,
      spendable: isCash && values.checked("spendable"),
      closing_day: values.optionalNumber("closing_day") ?? null,
      due_day: values.optionalNumber("due_day") ?? null,
      closed: values.checked("closed"),
    };
    // What the user left alone goes on following the account's type.
    const before: Record<string, unknown> = { ...settings, closed: isClosed };
    const changes = Object.fromEntries(Object.entries(typed).filter(([key, value]) => value !== before[key]));
    return act("edit_account", { account, ...changes } as ActionArguments<"edit_account">);
  };
  return (
    <Form submit={t("common.save")} onSubmit={save}>
      <TextField label={t("common.name")} name="name" defaultValue={account} maxLength={80} required />
      <FieldRow>
        <SelectField
          label={t("accounts.type")}
          choices={ACCOUNT_TYPES}
          value={type}
          onChange={({ target }) => setType(target.value)}
        />
        <SelectField label={t("accounts.purpose")} name="purpose" choices={PURPOSES} defaultValue={settings.purpose} />
      </FieldRow>
      <CurrencyField hint={t("accounts.currency_hint")} defaultValue={settings.currency} />
      {settings.spending_sign && (
        <SelectField
          label={t("accounts.sign")}
          hint={t("accounts.sign.hint")}
          name="spending_sign"
          choices={SIGNS}
          defaultValue={settings.spending_sign}
        />
      )}
      <MemberField
        label={t("accounts.owner")}
        name="owner"
        joint
        none={t("accounts.no_owner")}
        defaultValue={settings.owner ?? ""}
      />
      {type === "credit" && (
        <FieldRow>
          {(["closing_day", "due_day"] as const).map((name) => (
            <NumberField
              key={name}
              label={t(`accounts.${name}`)}
              name={name}
              min={1}
              max={31}
              whole
              placeholder={t("accounts.day_auto")}
              defaultValue={settings[name] ?? ""}
            />
          ))}
        </FieldRow>
      )}
      {isCash && <CheckField label={t("accounts.spendable")} name="spendable" defaultChecked={settings.spendable} />}
      <CheckField
        label={t("accounts.closed")}
        hint={t("accounts.closed_hint")}
        name="closed"
        defaultChecked={isClosed}
      />
    </Form>
  );
}
