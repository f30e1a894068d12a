import { useState } from "react";
import type { ActionArguments } from "../../../functions/api-types.ts";
import type { Household } from "../../api/household.ts";
import { act } from "../../api/queries.ts";
import { ACCOUNT_TYPES } from "../../format/labels.ts";
import { CheckField, FieldRow, NumberField, SelectField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { MemberField } from "../../ui/household-fields.tsx";
import { AmountFields } from "./account-amounts.tsx";

const PURPOSES = [
  ["main", "Everyday money"],
  ["cards", "Card spending"],
  ["savings", "Saving"],
  ["kids", "A child's money"],
  ["rental", "A let property"],
] as const;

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
      closing_day: values.optionalNumber("closing") ?? null,
      due_day: values.optionalNumber("due") ?? null,
      closed: values.checked("closed"),
    };
    // What the user left alone goes on following the account's type.
    const before: Record<string, unknown> = { ...settings, closed: isClosed };
    const changes = Object.fromEntries(Object.entries(typed).filter(([key, value]) => value !== before[key]));
    return act("edit_account", { account, ...changes } as ActionArguments<"edit_account">);
  };
  return (
    <Form submit="Save" onSubmit={save}>
      <TextField label="Name" name="name" defaultValue={account} maxLength={80} required />
      <FieldRow>
        <SelectField
          label="Type"
          choices={ACCOUNT_TYPES}
          value={type}
          onChange={({ target }) => setType(target.value)}
        />
        <SelectField label="Used for" name="purpose" choices={PURPOSES} defaultValue={settings.purpose} />
      </FieldRow>
      <AmountFields currency={settings.currency} sign={settings.spending_sign} />
      <MemberField label="Owner" name="owner" joint none="Not said" defaultValue={settings.owner ?? ""} />
      {type === "credit" && (
        <FieldRow>
          <NumberField
            label="Statement closes on day"
            name="closing"
            min={1}
            max={31}
            whole
            placeholder="From its payments"
            defaultValue={settings.closing_day ?? ""}
          />
          <NumberField
            label="Paid on day"
            name="due"
            min={1}
            max={31}
            whole
            placeholder="From its payments"
            defaultValue={settings.due_day ?? ""}
          />
        </FieldRow>
      )}
      {isCash && <CheckField label="Count it in safe to spend" name="spendable" defaultChecked={settings.spendable} />}
      <CheckField
        label="This account is closed"
        hint="Its past stays in every report."
        name="closed"
        defaultChecked={isClosed}
      />
    </Form>
  );
}
