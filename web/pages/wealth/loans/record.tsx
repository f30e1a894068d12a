import type { ReactNode } from "react";
import { useHousehold } from "../../../api/household.ts";
import { act } from "../../../api/queries.ts";
import { t } from "../../../messages/text.ts";
import { DialogButton } from "../../../ui/dialog.tsx";
import { NumberField, SelectField, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { toast } from "../../../ui/toast.tsx";
import { KEEP_CHOICES, type Loan } from "../names.ts";

interface RecorderProps {
  title: string;
  /** Whether the date may be in the future. */
  ahead?: boolean;
  save(values: Values, date: string): Promise<unknown>;
  children: ReactNode;
}

/** A button that records something that happened to a loan on a day. */
function Recorder({ title, ahead, save, children }: RecorderProps) {
  const { today } = useHousehold();
  return (
    <DialogButton small text={title} title={title}>
      <Form
        submit={t("wealth.record.submit")}
        onSubmit={(values) => save(values, values.text("date")).then(() => toast(t("wealth.record.done")))}
      >
        {children}
        <TextField
          label={ahead ? t("wealth.from") : t("plan.on")}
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
    <Recorder title={t("wealth.record.prepayment")} save={save}>
      <NumberField
        label={t("wealth.record.capital", { currency })}
        hint={t("wealth.record.no_penalty")}
        name="amount"
        required
        min={0.01}
      />
      <SelectField label={t("wealth.record.keep")} name="keep" choices={KEEP_CHOICES} />
    </Recorder>
  );
}

export function RecordRate({ loan: { liability: loan } }: { loan: Loan }) {
  const save = ({ number }: Values, date: string) => act("record_loan_rate", { loan, date, rate: number("rate") });
  return (
    <Recorder title={t("wealth.record.new_rate")} ahead save={save}>
      <NumberField label={t("wealth.record.rate")} name="rate" required min={0} max={100} />
    </Recorder>
  );
}

export function RecordOdometer({ loan: { liability: loan } }: { loan: Loan }) {
  const save = ({ number }: Values, date: string) => act("record_odometer", { loan, date, km: number("km") });
  return (
    <Recorder title={t("wealth.record.odometer")} save={save}>
      <NumberField label={t("wealth.record.km")} name="km" required min={0} whole />
    </Recorder>
  );
}
