import { useState } from "react";
import { addDays } from "../../../../shared/base/dates/dates.ts";
import { act } from "../../../api/queries.ts";
import { label } from "../../../format/labels.ts";
import { CheckField, FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import { CADENCES, type Series } from "../words.ts";

const KINDS: Record<Series["direction"], Series["kind"][]> = {
  in: ["salary", "other_income", "transfer", "card_payment"],
  out: ["bill", "subscription", "loan", "transfer", "card_payment"],
};

export function CorrectionForm({ series }: { series: Series }) {
  const { id, cadence, kind, currency, next_date, last_date, direction } = series;
  const [ended, setEnded] = useState(false);
  const size = Math.abs(series.expected_amount);
  const save = async (values: Values) => {
    // What is left as it was goes on following the payments.
    const changed = <Value,>(value: Value, before: unknown) => (value === before ? undefined : value);
    await act("confirm_series", {
      id,
      cadence: changed(values.text("cadence") as Series["cadence"], cadence),
      kind: changed(values.text("kind") as Series["kind"], kind),
      amount: changed(values.optionalNumber("amount"), size),
      next_date: changed(values.optionalText("next_date"), next_date),
      ended,
    });
    toast("Corrected.");
  };
  return (
    <Form submit="Save" onSubmit={save}>
      <FieldRow>
        <SelectField label="How often" name="cadence" choices={Object.entries(CADENCES)} defaultValue={cadence} />
        <SelectField
          label="Kind"
          name="kind"
          choices={[...new Set([...KINDS[direction], kind])].map((each) => [each, label(each)])}
          defaultValue={kind}
        />
      </FieldRow>
      <FieldRow>
        <NumberField label={`Next amount (${currency})`} name="amount" min={0} defaultValue={size} disabled={ended} />
        <TextField
          label="Next date"
          name="next_date"
          type="date"
          min={addDays(last_date, 1)}
          defaultValue={next_date ?? ""}
          disabled={ended}
        />
      </FieldRow>
      {next_date && (
        <CheckField
          label="It has ended"
          hint="It was cancelled or paid off, so the forecast drops it."
          checked={ended}
          onChange={({ target }) => setEnded(target.checked)}
        />
      )}
    </Form>
  );
}
