import { useState } from "react";
import type { ToolArguments, ToolResult } from "../../../../functions/api-types.ts";
import { useHousehold } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { money, number } from "../../../format/figures.ts";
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

const QUESTIONS = [
  ["repay", "Repay early"],
  ["rate", "New rate"],
  ["insurance", "New insurer"],
] as const;

type Question = (typeof QUESTIONS)[number][0];

// Each field of the forms bears the name of its argument.
const NUMBERS = [
  "prepay_amount",
  "penalty",
  "market_rate_pct",
  "new_term_months",
  "fees",
  "renegotiation_fees",
  "new_insurance_monthly",
  "current_insurance_monthly",
  "insurance_fees",
] as const;

/** What repaying early, a new rate or another insurer would save, from the user's own figures. */
export function Estimates({ loan }: { loan: Loan }) {
  const [question, setQuestion] = useState<Question>("repay");
  return (
    <Card
      title="What would it save?"
      actions={<Segmented label="What to estimate" choices={QUESTIONS} value={question} onChange={setQuestion} />}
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
      ...Object.fromEntries(NUMBERS.map((name) => [name, values.optionalNumber(name)])),
      prepay_date: values.optionalText("prepay_date"),
    });
  return (
    <>
      <Form submit="Estimate" onSubmit={ask}>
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

function Fields({
  loan: { currency, insurance_left, instalments_left },
  question,
}: {
  loan: Loan;
  question: Question;
}) {
  const { today } = useHousehold();
  const penalty = <NumberField label="Penalty, if the lender quoted one" name="penalty" min={0} />;
  if (question === "repay") {
    return (
      <FieldRow>
        <NumberField label={`Amount to repay (${currency})`} name="prepay_amount" required min={0.01} />
        <TextField label="On" name="prepay_date" type="date" min={today} defaultValue={today} />
        {penalty}
      </FieldRow>
    );
  }
  if (question === "insurance") {
    return (
      <FieldRow>
        <NumberField label={`New premium a month (${currency})`} name="new_insurance_monthly" required min={0} />
        {insurance_left === null && (
          <NumberField label="Present premium a month" name="current_insurance_monthly" required min={0} />
        )}
        <NumberField label="Cost of changing" name="insurance_fees" min={0} />
      </FieldRow>
    );
  }
  return (
    <>
      <FieldRow>
        <NumberField label="Rate on offer (% a year)" name="market_rate_pct" required min={0} max={100} />
        <NumberField
          label="Length in months"
          name="new_term_months"
          min={1}
          max={600}
          whole
          placeholder={String(instalments_left)}
        />
      </FieldRow>
      <FieldRow>
        <NumberField label="A new lender's fees" name="fees" min={0} />
        <NumberField label="Your lender's fee for the change" name="renegotiation_fees" min={0} />
        {penalty}
      </FieldRow>
    </>
  );
}

function penaltyInWords({ repay_now: exit, currency }: Checked): string[] {
  if (!exit || exit.penalty === null) return ["The penalty for repaying early is not known. Ask the lender."];
  const size =
    exit.penalty === 0
      ? "no penalty"
      : `a penalty of ${exit.basis === "legal_cap" ? "at most " : ""}${money(exit.penalty, currency)}`;
  return [
    `Repaying all of it today would bring ${size}.`,
    exit.rule ? `${exit.rule.summary} (${exit.rule.source})` : "",
  ];
}

function hintInWords({ hint }: Checked): string {
  if (!hint?.enough_capital || !hint.enough_time) return "With so little capital or time left, a new rate seldom pays.";
  if (hint.worth_asking) return `A gap of ${number(hint.rate_gap_points ?? 0, 2)} points is worth asking about.`;
  return `As a rule of thumb, a new rate is worth asking for at ${rate(hint.worth_asking_below_pct)} or less.`;
}
