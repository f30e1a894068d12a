import { useHousehold } from "../../api/household.ts";
import { act } from "../../api/queries.ts";
import { DialogButton } from "../../ui/dialog.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";

/** Records what an account holds, or what is owed on it, where no file says so. */
export function BalanceButton({ account, type }: { account: string; type: string }) {
  const { today } = useHousehold();
  const isDebt = type === "credit" || type === "loan";
  return (
    <DialogButton small text="Set balance" title={`The balance of ${account}`}>
      <Form
        submit="Save"
        onSubmit={(values) => act("set_balance", { account, amount: values.text("amount"), date: values.text("date") })}
      >
        <FieldRow>
          <NumberField label={isDebt ? "What is owed" : "What it holds"} name="amount" required />
          <TextField label="At the end of" name="date" type="date" defaultValue={today} max={today} required />
        </FieldRow>
      </Form>
    </DialogButton>
  );
}
