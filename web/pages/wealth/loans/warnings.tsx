import { transactionsLink } from "../../../api/links.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { LinkCallout } from "../../../ui/link-callout.tsx";
import { recordLink } from "../../household/kinds.ts";
import { fieldNames, type Loan, rate } from "../names.ts";

/** What is unusual in a loan's payments, and what its record lacks. */
export function Warnings({ loan }: { loan: Loan }) {
  const { alerts, missing, suggestions, currency, liability } = loan;
  return (
    <>
      {alerts.map((alert) => (
        <LinkCallout
          key={[alert.type, alert.date, alert.debit?.ref].join()}
          tone={alert.type === "missed_payment" ? "bad" : "warn"}
          to={alert.debit ? transactionsLink({ ids: [alert.debit.ref] }) : undefined}
          text={t("wealth.alert.see")}
        >
          {alertInWords(alert, currency)}
        </LinkCallout>
      ))}
      {missing.length > 0 && (
        <LinkCallout to={recordLink("liabilities", liability)} text={t("wealth.loan.complete")}>
          {t("wealth.loan.lacks", { fields: fieldNames(missing) })}{" "}
          {suggestions && suggestionsInWords(suggestions, currency)}
        </LinkCallout>
      )}
    </>
  );
}

function alertInWords({ type, date, expected, debit }: Loan["alerts"][number], currency: string): string {
  const [paid, due] = [money(debit?.amount ?? 0, currency), expected === null ? "none" : money(expected, currency)];
  return t(`wealth.alert.${type}`, { paid, due, date: day(date), account: debit?.account ?? "" });
}

function suggestionsInWords(inferred: NonNullable<Loan["suggestions"]>, currency: string): string {
  const { debits, confidence, monthly_payment, payment_day, principal, rate_nominal, term_months } = inferred;
  const facts = [
    monthly_payment && t("wealth.inferred.instalment", { amount: money(monthly_payment, currency) }),
    payment_day && t("wealth.inferred.day", { day: payment_day }),
    principal && t("wealth.inferred.borrowed", { amount: money(principal, currency) }),
    rate_nominal !== undefined && t("wealth.inferred.rate", { rate: rate(rate_nominal) }),
    term_months && t("wealth.inferred.length", { months: term_months }),
  ].filter((fact) => typeof fact === "string");
  return t("wealth.inferred.facts", { confidence, debits, facts });
}
