import { transactionsLink } from "../../../api/links.ts";
import { day } from "../../../format/dates.ts";
import { count, money } from "../../../format/figures.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Callout } from "../../../ui/states.tsx";
import { recordLink } from "../../household/kinds.ts";
import { fieldsInWords, type Loan, rate } from "../names.ts";

/** What is unusual in a loan's payments, and what its record lacks. */
export function Doubts({ loan }: { loan: Loan }) {
  const { alerts, missing, suggestions, currency, liability } = loan;
  return (
    <>
      {alerts.map((alert) => (
        <Callout
          key={[alert.type, alert.date, alert.debit?.ref].join()}
          tone={alert.type === "missed_payment" ? "bad" : "warn"}
          action={
            alert.debit && (
              <LinkButton small to={transactionsLink({ ids: [alert.debit.ref] })}>
                See it
              </LinkButton>
            )
          }
        >
          {alertInWords(alert, currency)}
        </Callout>
      ))}
      {missing.length > 0 && (
        <Callout
          action={
            <LinkButton small to={recordLink("liabilities", liability)}>
              Complete
            </LinkButton>
          }
        >
          Its record lacks {fieldsInWords(missing)}. {suggestions && suggestionsInWords(suggestions, currency)}
        </Callout>
      )}
    </>
  );
}

function alertInWords({ type, date, expected, debit }: Loan["alerts"][number], currency: string): string {
  const paid = `${money(debit?.amount ?? 0, currency)} was taken on ${day(date)}`;
  const due = expected === null ? "" : ` of ${money(expected, currency)}`;
  return {
    missed_payment: `No payment was seen for the instalment${due} due on ${day(date)}.`,
    amount_changed: `${paid}, which is not the instalment${due}.`,
    extra_payment: `${paid}, beyond the usual instalment${due}. If it was an early repayment, record it below.`,
    wrong_account: `${paid} from ${debit?.account}, which is not the account that pays this loan.`,
  }[type];
}

function suggestionsInWords(inferred: NonNullable<Loan["suggestions"]>, currency: string): string {
  const { debits, confidence, monthly_payment, payment_day, principal, rate_nominal, term_months } = inferred;
  const facts = [
    monthly_payment && `an instalment of ${money(monthly_payment, currency)}`,
    payment_day && `payment on day ${payment_day}`,
    principal && `${money(principal, currency)} borrowed`,
    rate_nominal !== undefined && `a rate of ${rate(rate_nominal)}`,
    term_months && `a length of ${count(term_months, "month")}`,
  ].filter((fact) => typeof fact === "string");
  return `With ${confidence} confidence, ${count(debits, "payment")} point to ${new Intl.ListFormat("en-GB").format(facts)}.`;
}
