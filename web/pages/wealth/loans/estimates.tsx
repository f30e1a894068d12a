import { type ComponentProps, useState } from "react";
import type { ToolArguments, ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { money, number } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { FieldRow, NumberField, Segmented, TextField } from "../../../ui/fields.tsx";
import { Form, type Values } from "../../../ui/form.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { type Loan, rate } from "../names.ts";
import { Outcomes } from "./outcomes.tsx";

type Quotes = ToolArguments<"mortgage_check">;
type Checked = ToolResult<"mortgage_check">["loans"][number];

/** The figures that each question asks for, as arguments of `mortgage_check`. */
const FIGURES = {
  repay: ["prepay_amount", "penalty"],
  rate: ["market_rate_pct", "new_term_months", "fees", "renegotiation_fees", "penalty"],
  insurance: ["new_insurance_monthly", "current_insurance_monthly", "insurance_fees"],
} as const;

type Question = keyof typeof FIGURES;

const QUESTIONS = (Object.keys(FIGURES) as Question[]).map((each) => [each, t(`wealth.estimate.${each}`)] as const);

/** What repaying early, a new rate or another insurer would save, from the user's own figures. */
export function Estimates({ loan }: { loan: Loan }) {
  const [question, setQuestion] = useState<Question>("repay");
  return (
    <Card
      title={t("wealth.estimate.title")}
      actions={
        <Segmented label={t("wealth.estimate.what")} choices={QUESTIONS} value={question} onChange={setQuestion} />
      }
    >
      <Estimate key={question} loan={loan} question={question} />
    </Card>
  );
}

function Estimate({ loan, question }: { loan: Loan; question: Question }) {
  const [quotes, setQuotes] = useState<Quotes>({});
  const query = useTool("mortgage_check", { ...quotes, liability: loan.liability });
  const ask = (values: Values) =>
    setQuotes({
      ...Object.fromEntries(FIGURES[question].map((name) => [name, values.optionalNumber(name)])),
      prepay_date: values.optionalText("prepay_date"),
    });
  return (
    <>
      <Form submit={t("wealth.estimate")} onSubmit={ask}>
        <Fields loan={loan} question={question} />
      </Form>
      <Loaded query={query} lines={1}>
        {({ loans: [checked], warnings }) =>
          checked && (
            <>
              <Outcomes checked={checked} />
              <Remarks
                sentences={{ repay: penaltyInWords(checked), rate: [hintInWords(checked)], insurance: [] }[question]}
              />
              {Object.keys(quotes).length > 0 && <Notes warnings={warnings} except={["loan_fields_missing"]} />}
            </>
          )
        }
      </Loaded>
    </>
  );
}

function Fields({ loan, question }: { loan: Loan; question: Question }) {
  const { today } = useHousehold();
  const figure = (name: (typeof FIGURES)[Question][number], more?: Partial<ComponentProps<typeof NumberField>>) => (
    <NumberField label={t(`wealth.quote.${name}`, { currency: loan.currency })} name={name} min={0} {...more} />
  );
  if (question === "repay") {
    return (
      <FieldRow>
        {figure("prepay_amount", { required: true, min: 0.01 })}
        <TextField label={t("plan.on")} name="prepay_date" type="date" min={today} defaultValue={today} />
        {figure("penalty")}
      </FieldRow>
    );
  }
  if (question === "insurance") {
    return (
      <FieldRow>
        {figure("new_insurance_monthly", { required: true })}
        {loan.insurance_left === null && figure("current_insurance_monthly", { required: true })}
        {figure("insurance_fees")}
      </FieldRow>
    );
  }
  return (
    <>
      <FieldRow>
        {figure("market_rate_pct", { required: true, max: 100 })}
        {figure("new_term_months", { min: 1, max: 600, whole: true, placeholder: String(loan.instalments_left) })}
      </FieldRow>
      <FieldRow>
        {figure("fees")}
        {figure("renegotiation_fees")}
        {figure("penalty")}
      </FieldRow>
    </>
  );
}

function penaltyInWords({ repay_now: exit, currency }: Checked): string[] {
  if (!exit || exit.penalty === null) return [t("wealth.penalty.unknown")];
  const size = { basis: exit.penalty === 0 ? "free" : exit.basis, amount: money(exit.penalty, currency) };
  return [t("wealth.penalty.today", size), exit.rule ? `${exit.rule.summary} (${exit.rule.source})` : ""];
}

function hintInWords({ hint }: Checked): string {
  if (!hint?.enough_capital || !hint.enough_time) return t("wealth.hint.seldom");
  if (hint.worth_asking) return t("wealth.hint.worth", { points: number(hint.rate_gap_points ?? 0, 2) });
  return t("wealth.hint.below", { rate: rate(hint.worth_asking_below_pct) });
}
