import { useState } from "react";
import { CADENCES } from "../../../../shared/base/dates/cadence.ts";
import { addDays } from "../../../../shared/base/dates/dates.ts";
import { act } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { CheckField, FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import type { Series } from "../words.ts";

const PACES = CADENCES.map((each) => [each, t(`subscriptions.cadence.${each}`)] as const);
const KINDS: Record<Series["direction"], Series["kind"][]> = {
  in: ["salary", "other_income", "transfer", "card_payment"],
  out: ["bill", "subscription", "loan", "transfer", "card_payment"],
};

export function CorrectionForm({ series }: { series: Series }) {
  const { id, cadence, kind, currency, next_date, last_date, direction } = series;
  const [ended, setEnded] = useState(false);
  const size = Math.abs(series.expected_amount);
  const save = async (values: Values) => {
    // Only changed values are stored as a decision. The others go on being inferred from the payments.
    const changed = <Value,>(value: Value, before: unknown) => (value === before ? undefined : value);
    await act("confirm_series", {
      id,
      cadence: changed(values.text("cadence") as Series["cadence"], cadence),
      kind: changed(values.text("kind") as Series["kind"], kind),
      amount: changed(values.optionalNumber("amount"), size),
      next_date: changed(values.optionalText("next_date"), next_date),
      ended,
    });
    toast(t("subscriptions.series.corrected"));
  };
  return (
    <Form submit={t("common.save")} onSubmit={save}>
      <FieldRow>
        <SelectField label={t("subscriptions.how_often")} name="cadence" choices={PACES} defaultValue={cadence} />
        <SelectField
          label={t("subscriptions.series.kind")}
          name="kind"
          choices={[...new Set([...KINDS[direction], kind])].map((each) => [each, t(`subscriptions.kind.${each}`)])}
          defaultValue={kind}
        />
      </FieldRow>
      <FieldRow>
        <NumberField
          label={t("subscriptions.series.amount", { currency })}
          name="amount"
          min={0}
          defaultValue={size}
          disabled={ended}
        />
        <TextField
          label={t("subscriptions.series.date")}
          name="next_date"
          type="date"
          min={addDays(last_date, 1)}
          defaultValue={next_date ?? ""}
          disabled={ended}
        />
      </FieldRow>
      {next_date && (
        <CheckField
          label={t("subscriptions.series.ended")}
          hint={t("subscriptions.series.ended_hint")}
          checked={ended}
          onChange={({ target }) => setEnded(target.checked)}
        />
      )}
    </Form>
  );
}
