import { addDays } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import { fromMajor } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { alertsOf, type LoanAlert } from "../../wealth/loans/alerts.ts";
import { leaseView } from "../../wealth/loans/lease.ts";
import { type Loan, loansOf } from "../../wealth/loans/loan.ts";
import { paymentsOf } from "../../wealth/loans/payments.ts";
import { capitalOn, isLease, scheduleOf } from "../../wealth/loans/schedule.ts";
import { NEWS_DAYS, type Signal, type SignalSource } from "../signal.ts";
import { linkTo, quotedName, wordingOf } from "../wording.ts";

const PAGE = "/wealth/loans";
// A debit this soon after a missed instalment is that instalment, paid late.
const MADE_UP_WITHIN_DAYS = 25;

/** What was unusual in the loans' payments lately, and lenders' figures that the terms do not lead to. */
export const loanSignals: SignalSource = (view) =>
  loansOf(view).flatMap((loan) => [
    ...alertsOf(view, loan)
      .filter((alert) => isStillNews(view, loan, alert))
      .map((alert) => paymentSignal(view, loan, alert)),
    ...capitalMismatch(view, loan),
  ]);

function isStillNews(view: HouseholdView, loan: Loan, { type, date }: LoanAlert): boolean {
  if (type !== "missed_payment") return date >= addDays(view.today, -NEWS_DAYS);
  const debits = paymentsOf(view).get(loan)?.matched ?? [];
  return within(debits, { from: date, to: addDays(date, MADE_UP_WITHIN_DAYS) }).length === 0;
}

function paymentSignal(view: HouseholdView, loan: Loan, { type, date, expected, debit }: LoanAlert): Signal {
  const { money, day } = wordingOf(view);
  const [name, amount] = [nameOf(loan), debit ? -debit.amountMinor : (expected ?? 0)];
  const [paid, usual] = [amount, expected ?? 0].map((minor) => money(minor, loan.currency));
  const taken = `${paid} was taken on ${day(date)}`;
  const [key, title, detail] = {
    missed_payment: [date, `No instalment was seen for ${name}`, `${usual} was due on ${day(date)}.`],
    // A new amount or account comes back every month, and is one situation.
    amount_changed: [amount, `The instalment of ${name} has changed`, `${taken}, where ${usual} was expected.`],
    extra_payment: [date, `An extra payment went to ${name}`, `${taken}. If it repaid capital early, record that.`],
    wrong_account: [debit?.account.id, `Another account paid ${name}`, `${taken} from ${debit?.account.name}.`],
  }[type] as [unknown, string, string];
  return {
    kind: "loan_alert",
    key: `${loan.id} ${type} ${key}`,
    severity: type === "missed_payment" ? "high" : "medium",
    title,
    detail,
    amount: [amount, loan.currency],
    link: debit && type === "wrong_account" ? linkTo([debit]) : PAGE,
  };
}

function capitalMismatch(view: HouseholdView, loan: Loan): Signal[] {
  const { id, liability, currency, schedule } = loan;
  const { outstanding, outstanding_as_of: date } = liability;
  if (!schedule?.isOffTable || outstanding == null || !date) return [];
  const table = scheduleOf({ ...liability, outstanding: undefined, outstanding_as_of: undefined }, currency);
  if (!table) return [];
  const { money, day } = wordingOf(view);
  const [stated, computed] = [fromMajor(outstanding, currency), capitalOn(table, date, liability)];
  return [
    {
      kind: "loan_alert",
      key: `${id} capital`,
      severity: "medium",
      title: `The capital owed on ${nameOf(loan)} does not fit its terms`,
      detail: `The lender's figure for ${day(date)} is ${money(stated, currency)}, and the terms give ${money(computed, currency)}. An early repayment or a new rate may not be recorded.`,
      amount: [Math.abs(stated - computed), currency],
      link: PAGE,
    },
  ];
}

/** Leases that are nearing their end, or their mileage. */
export const leaseSignals: SignalSource = (view) =>
  loansOf(view)
    .filter(({ liability }) => isLease(liability))
    .flatMap((loan) => {
      const { money, day, number } = wordingOf(view);
      const { end_date: end, reminder, mileage } = leaseView(loan, view.today);
      if (!end || reminder === "ended") return [];
      const about = { kind: "loa_end", link: PAGE } as const;
      const signals: Signal[] = [];
      if (reminder !== "not_yet") {
        signals.push({
          ...about,
          key: `${loan.id} ${end}`,
          severity: reminder === "urgent" ? "high" : "medium",
          title: `The end of ${nameOf(loan)} is on ${day(end)}`,
          detail: `It is time to decide whether to ${loan.liability.kind === "loa" ? "buy, " : ""}hand back or renew.`,
        });
      }
      if (mileage?.excess_km) {
        const { excess_km, excess_cost } = mileage;
        const cost = excess_cost === null ? "" : `, which would cost ${money(excess_cost, loan.currency)}`;
        signals.push({
          ...about,
          key: `${loan.id} mileage`,
          severity: "medium",
          title: `The mileage of ${nameOf(loan)} is running high`,
          detail: `At this pace it ends ${number(excess_km)} km over the limit${cost}.`,
          amount: excess_cost === null ? undefined : [excess_cost, loan.currency],
        });
      }
      return signals;
    });

function nameOf({ liability }: Loan): string {
  const kind = liability.kind === "mortgage" ? "mortgage" : isLease(liability) ? "lease" : "loan";
  return liability.lender ? `the ${liability.lender} ${kind}` : quotedName(liability);
}
