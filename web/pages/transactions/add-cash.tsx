import { Plus } from "lucide-react";
import { NO_CURRENCY } from "../../../shared/base/money/currency.ts";
import { useHousehold } from "../../api/household.ts";
import { act } from "../../api/queries.ts";
import { DialogButton } from "../../ui/dialog.tsx";
import { CheckField, FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { CategoryField } from "../../ui/household-fields.tsx";
import { toast } from "../../ui/toast.tsx";

/** Types in what was paid in cash. */
export function AddCash() {
  const { today, currency } = useHousehold();
  return (
    <DialogButton icon={Plus} text="Add cash" title="Add a cash purchase">
      <Form submit="Add" onSubmit={add}>
        <TextField name="description" label="What it was for" placeholder="Bakery" maxLength={200} required />
        <FieldRow>
          <NumberField name="amount" label="Amount" min={0} required />
          <TextField
            name="currency"
            label="Currency"
            defaultValue={currency === NO_CURRENCY ? "" : currency}
            maxLength={3}
            required
          />
        </FieldRow>
        <FieldRow>
          <TextField name="date" type="date" label="Day" defaultValue={today} max={today} required />
          <CategoryField name="category" label="Category" none="Guess it" />
        </FieldRow>
        <CheckField name="received" label="This is cash that came in" />
        <p className="quiet small">A purchase comes out of a recent cash withdrawal, so the money counts once.</p>
      </Form>
    </DialogButton>
  );
}

async function add({ text, optionalText, checked }: Values): Promise<void> {
  const { id, account } = await act("add_cash", {
    description: text("description"),
    amount: text("amount"),
    currency: text("currency"),
    date: text("date"),
    category: optionalText("category"),
    received: checked("received"),
  });
  toast(`Added to ${account}.`, () => act("remove_transactions", { ids: [id] }));
}
