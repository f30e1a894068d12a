import { useState } from "react";
import { useHousehold } from "../../../api/household.ts";
import { act, useTool } from "../../../api/queries.ts";
import { money } from "../../../format/figures.ts";
import { FieldRow, NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import type { Decision, Subscription } from "../words.ts";

type Kind = Decision["decision"];

const KINDS: Record<Kind, string> = {
  cancelled: "Cancelled it",
  switched: "Switched to another provider",
  renegotiated: "Got a better price",
  downgraded: "Moved to a cheaper plan",
  kept: "Decided to keep it",
};

export function DecisionForm({
  subscription: { ref, series, currency, monthly_cost },
}: {
  subscription: Subscription;
}) {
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
    toast("Decision recorded.", () => act("settle_decision", { id, state: "rejected" }));
  };
  return (
    <Form submit="Record" onSubmit={save}>
      <p className="quiet">
        This cancels nothing. It notes what you did, so that your next statements can be checked against it.
      </p>
      <SelectField
        label="What you did"
        choices={Object.entries(KINDS)}
        value={decision}
        onChange={({ target }) => setDecision(target.value as Kind)}
      />
      {series.length > 1 && <WhichSeries ids={series} />}
      <TextField label="It takes effect on" name="date" type="date" required defaultValue={today} />
      <FieldRow>
        <NumberField
          label={`A month before (${currency})`}
          name="before"
          min={0}
          required={monthly_cost === null}
          placeholder={monthly_cost === null ? "" : "From the payments"}
        />
        {decision !== "cancelled" && decision !== "kept" && (
          <NumberField label={`A month after (${currency})`} name="after" min={0} required />
        )}
      </FieldRow>
      <TextField label="Note" name="note" maxLength={400} />
    </Form>
  );
}

// A decision is checked against one series, and a contract may have several.
function WhichSeries({ ids }: { ids: string[] }) {
  const all = useTool("recurring", {}).data?.series ?? [];
  const choices = all
    .filter(({ id }) => ids.includes(id))
    .map(
      ({ id, expected_amount, currency, account }) =>
        [id, `${money(Math.abs(expected_amount), currency)} on ${account}`] as const,
    );
  return <SelectField label="Which payment" name="series" required choices={choices} />;
}
