import type { ReactNode } from "react";
import { useHousehold } from "../../../api/household.ts";
import { act } from "../../../api/queries.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import { KEEP_CHOICES, type Loan } from "../names.ts";

interface RecorderProps {
  title: string;
  /** Whether its day may lie ahead. */
  ahead?: boolean;
  save(values: Values, date: string): Promise<unknown>;
  children: ReactNode;
}

/** A button that records something that happened to a loan on a day. */
function Recorder({ title, ahead, save, children }: RecorderProps) {
  const { today } = useHousehold();
  return (
    <DialogButton small text={title} title={title}>
      <Form submit="Record" onSubmit={(values) => save(values, values.text("date")).then(() => toast("Recorded."))}>
        {children}
        <TextField
          label={ahead ? "From" : "On"}
          name="date"
          type="date"
          required
          max={ahead ? undefined : today}
          defaultValue={today}
        />
      </Form>
    </DialogButton>
  );
}

export function RecordPrepayment({ loan: { liability: loan, currency } }: { loan: Loan }) {
  const save = ({ number, text }: Values, date: string) =>
    act("record_prepayment", { loan, date, amount: number("amount"), keep: text("keep") as "payment" | "term" });
  return (
    <Recorder title="Record an early repayment" save={save}>
      <NumberField
        label={`Capital repaid (${currency})`}
        hint="Without any penalty."
        name="amount"
        required
        min={0.01}
      />
      <SelectField label="Afterwards" name="keep" choices={KEEP_CHOICES} />
    </Recorder>
  );
}

export function RecordRate({ loan: { liability: loan } }: { loan: Loan }) {
  return (
    <Recorder
      title="Record a new rate"
      ahead
      save={({ number }, date) => act("record_loan_rate", { loan, date, rate: number("rate") })}
    >
      <NumberField label="Rate (% a year)" name="rate" required min={0} max={100} />
    </Recorder>
  );
}

export function RecordOdometer({ loan: { liability: loan } }: { loan: Loan }) {
  return (
    <Recorder
      title="Record the odometer"
      save={({ number }, date) => act("record_odometer", { loan, date, km: number("km") })}
    >
      <NumberField label="Kilometres" name="km" required min={0} whole />
    </Recorder>
  );
}
