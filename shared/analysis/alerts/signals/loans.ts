import { addDays } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import type { Message } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import { fromMajor, money } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { alertsOf, type LoanAlert } from "../../wealth/loans/alerts.ts";
import { leaseView } from "../../wealth/loans/lease.ts";
import { type Loan, loansOf } from "../../wealth/loans/loan.ts";
import { paymentsOf } from "../../wealth/loans/payments.ts";
import { capitalOn, isLease, scheduleOf } from "../../wealth/loans/schedule.ts";
import { linkTo, NEWS_DAYS, quotedName, type Signal, type SignalSource, says } from "../signal.ts";

const PAGE = "/wealth/loans";
// A debit this soon after a missed instalment is that instalment, paid late.
const MADE_UP_WITHIN_DAYS = 25;

/** What was unusual in the loans' payments lately, and lenders' figures that the terms do not lead to. */
export const loanSignals: SignalSource = (view) =>
  loansOf(view).flatMap((loan) => [
    ...alertsOf(view, loan)
      .filter((alert) => isStillNews(view, loan, alert))
      .map((alert) => paymentSignal(loan, alert)),
    ...capitalMismatch(loan),
  ]);

function isStillNews(view: HouseholdView, loan: Loan, { type, date }: LoanAlert): boolean {
  if (type !== "missed_payment") return date >= addDays(view.today, -NEWS_DAYS);
  const debits = paymentsOf(view).get(loan)?.matched ?? [];
  return within(debits, { from: date, to: addDays(date, MADE_UP_WITHIN_DAYS) }).length === 0;
}

function paymentSignal(loan: Loan, { type, date, expected, debit }: LoanAlert): Signal {
  const amount = debit ? -debit.amountMinor : (expected ?? 0);
  const [paid, usual] = [money(amount, loan.currency), money(expected ?? 0, loan.currency)];
  // A new amount or account comes back every month, and is one situation.
  const key = { missed_payment: date, extra_payment: date, amount_changed: amount, wrong_account: debit?.account.id }[
    type
  ];
  return {
    kind: "loan_alert",
    key: `${loan.id} ${type} ${key}`,
    severity: type === "missed_payment" ? "high" : "medium",
    ...says(type, { loan: nameOf(loan), date, paid, usual, account: debit?.account.name ?? "" }),
    amount: [amount, loan.currency],
    link: debit && type === "wrong_account" ? linkTo([debit]) : PAGE,
  };
}

function capitalMismatch(loan: Loan): Signal[] {
  const { id, liability, currency, schedule } = loan;
  const { outstanding, outstanding_as_of: date } = liability;
  if (!schedule?.isOffTable || outstanding == null || !date) return [];
  const table = scheduleOf({ ...liability, outstanding: undefined, outstanding_as_of: undefined }, currency);
  if (!table) return [];
  const [stated, computed] = [fromMajor(outstanding, currency), capitalOn(table, date, liability)];
  const sums = { stated: money(stated, currency), computed: money(computed, currency) };
  const words = says("capital", { loan: nameOf(loan), date, ...sums });
  const amount: Signal["amount"] = [Math.abs(stated - computed), currency];
  return [{ kind: "loan_alert", key: `${id} capital`, severity: "medium", ...words, amount, link: PAGE }];
}

/** Leases that are nearing their end, or their mileage. */
export const leaseSignals: SignalSource = (view) =>
  loansOf(view)
    .filter(({ liability }) => isLease(liability))
    .flatMap((loan) => {
      const { end_date: end, reminder, mileage } = leaseView(loan, view.today);
      if (!end || reminder === "ended") return [];
      const about = { kind: "loa_end", link: PAGE } as const;
      const signals: Signal[] = [];
      if (reminder !== "not_yet") {
        const words = says("lease_end", { loan: nameOf(loan), end, mayBuy: loan.liability.kind === "loa" });
        const severity = reminder === "urgent" ? "high" : "medium";
        signals.push({ ...about, key: `${loan.id} ${end}`, severity, ...words });
      }
      if (mileage?.excess_km) {
        const { excess_km: km, excess_cost: cost } = mileage;
        const amount: Signal["amount"] = cost === null ? undefined : [cost, loan.currency];
        const facts = { loan: nameOf(loan), km, isPriced: cost !== null, cost: money(cost ?? 0, loan.currency) };
        signals.push({ ...about, key: `${loan.id} mileage`, severity: "medium", ...says("mileage", facts), amount });
      }
      return signals;
    });

function nameOf({ liability }: Loan): Message | string {
  const { lender, kind } = liability;
  return lender
    ? message("alerts.loan_name", { lender, kind: isLease(liability) ? "lease" : (kind ?? "") })
    : quotedName(liability);
}
