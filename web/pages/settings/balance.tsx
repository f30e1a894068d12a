import { useHousehold } from "../../api/household.ts";
import { act } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { DialogButton } from "../../ui/dialog.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";

/** Records what an account holds, or what is owed on it, where no file says so. */
export function BalanceButton({ account, type }: { account: string; type: string }) {
  const { today } = useHousehold();
  const isDebt = type === "credit" || type === "loan";
  const save = ({ text }: Values) =>
    act("edit_account", { account, [isDebt ? "owed" : "balance"]: text("amount"), on: text("date") });
  return (
    <DialogButton small text={t("accounts.balance.set")} title={t("accounts.balance.title", { account })}>
      <Form submit={t("common.save")} onSubmit={save}>
        <FieldRow>
          <NumberField label={t("accounts.balance.amount", { isDebt })} name="amount" required />
          <TextField
            label={t("accounts.balance.day")}
            name="date"
            type="date"
            defaultValue={today}
            max={today}
            required
          />
        </FieldRow>
      </Form>
    </DialogButton>
  );
}
