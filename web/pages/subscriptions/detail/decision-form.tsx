import { useState } from "react";
import { useHousehold } from "../../../api/household.ts";
import { act, useTool } from "../../../api/queries.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import type { Decision, Series, Subscription } from "../words.ts";

type Kind = Decision["decision"];

const KINDS: Kind[] = ["cancelled", "switched", "renegotiated", "downgraded", "kept"];

export function DecisionForm({ subscription }: { subscription: Subscription }) {
  const { ref, series, currency, monthly_cost } = subscription;
  const { today } = useHousehold();
  const [decision, setDecision] = useState<Kind>("cancelled");
  const save = async (values: Values) => {
    const { id } = await act("record_decision", {
      ref: values.optionalText("series") ?? ref,
      decision,
      effective_date: values.text("date"),
      before: values.optionalNumber("before"),
      after: values.optionalNumber("after"),
      note: values.optionalText("note"),
    });
    toast(t("subscriptions.form.recorded"), () => act("settle_decision", { id, state: "rejected" }));
  };
  return (
    <Form submit={t("wealth.record.submit")} onSubmit={save}>
      <p className="quiet">{t("subscriptions.form.lead")}</p>
      <SelectField
        label={t("subscriptions.form.what")}
        choices={KINDS.map((kind) => [kind, t(`subscriptions.did.${kind}`)])}
        value={decision}
        onChange={({ target }) => setDecision(target.value as Kind)}
      />
      {series.length > 1 && <WhichSeries ids={series} />}
      <TextField label={t("subscriptions.form.date")} name="date" type="date" required defaultValue={today} />
      <FieldRow>
        <NumberField
          label={t("subscriptions.form.before", { currency })}
          name="before"
          min={0}
          required={monthly_cost === null}
          placeholder={monthly_cost === null ? "" : t("subscriptions.form.before_default")}
        />
        {decision !== "cancelled" && decision !== "kept" && (
          <NumberField label={t("subscriptions.form.after", { currency })} name="after" min={0} required />
        )}
      </FieldRow>
      <TextField label={t("common.note")} name="note" maxLength={400} />
    </Form>
  );
}

// A decision is checked against one series, and a contract may have several.
function WhichSeries({ ids }: { ids: string[] }) {
  const all = useTool("recurring", {}).data?.series ?? [];
  const textOf = ({ expected_amount, currency, account }: Series) =>
    t("subscriptions.form.series_choice", { amount: money(Math.abs(expected_amount), currency), account });
  const choices = all.filter(({ id }) => ids.includes(id)).map((each) => [each.id, textOf(each)] as const);
  return <SelectField label={t("subscriptions.form.series")} name="series" required choices={choices} />;
}
