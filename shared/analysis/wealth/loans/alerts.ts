import { compareText } from "../../../base/collections/group.ts";
import { addDays, daysBetween, type IsoDate } from "../../../base/dates/dates.ts";
import { type Period, within } from "../../../base/dates/periods.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import { accountNamed } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { coverageOf } from "../../scope/coverage.ts";
import type { Loan } from "./loan.ts";
import { canSeePayments, paymentsOf, usualPayment } from "./payments.ts";
import { instalmentsOf } from "./schedule.ts";

export const LOAN_ALERTS = ["missed_payment", "amount_changed", "extra_payment", "wrong_account"] as const;

/** Something unusual in a loan's payments. Amounts are positive. */
export interface LoanAlert {
  type: (typeof LOAN_ALERTS)[number];
  /** The due date of a missed payment, otherwise the debit's. */
  date: IsoDate;
  expected: Minor | null;
  debit: Transaction | null;
}

const LOOK_BACK_DAYS = 75;
const DAYS = { early: 4, late: 5 };

/** What was unusual in a loan's payments lately, oldest first. */
export function alertsOf(view: HouseholdView, loan: Loan): LoanAlert[] {
  if (!canSeePayments(loan)) return [];
  const { matched = [], otherSizes = [] } = paymentsOf(view).get(loan) ?? {};
  const from = addDays(view.today, -LOOK_BACK_DAYS);
  const declared = accountNamed(view.accounts, loan.liability.debited_account ?? "");
  const payer = declared ?? matched.at(-1)?.account;
  // A month more is paired up than is reported, so that the edge cuts no instalment from its debit.
  const period = { from: addDays(from, -31), to: addDays(view.today, DAYS.early) };
  const spare = new Set(within(matched, period).filter((row) => !isRecordedPrepayment(loan, row)));
  const alerts: LoanAlert[] = [];
  const unpaid: { date: IsoDate; payment: Minor }[] = [];

  const dues = instalmentsOf(loan.liability, loan.currency, period);
  for (const due of dues) {
    const window = { from: addDays(due.date, -DAYS.early), to: addDays(due.date, DAYS.late) };
    const debit = nearest(within([...spare], window), due.payment) ?? nearest(within(otherSizes, window), due.payment);
    if (debit) {
      spare.delete(debit);
      const type = sizeAlert(loan, debit, due);
      if (type) alerts.push({ type, date: debit.date, expected: due.payment, debit });
    } else if (window.to < view.today && payer && isKnown(view, payer, window)) {
      unpaid.push(due);
      alerts.push({ type: "missed_payment", date: due.date, expected: due.payment, debit: null });
    }
  }
  for (const debit of spare) {
    const expected = usualPayment(loan, debit.date);
    const isLarge = expected !== null && isExtraSize(loan, -debit.amountMinor, expected);
    // One debit off its day is that month's instalment, paid late. Only a second is extra.
    const isSecond = matched.some(
      (other) => other !== debit && !spare.has(other) && Math.abs(daysBetween(other.date, debit.date)) <= 20,
    );
    const makesUp = unpaid.some(({ date }) => Math.abs(daysBetween(date, debit.date)) <= 25);
    if (isLarge || (isSecond && !makesUp)) alerts.push({ type: "extra_payment", date: debit.date, expected, debit });
  }
  for (const debit of within(matched, period)) {
    if (declared && debit.account !== declared)
      alerts.push({ type: "wrong_account", date: debit.date, expected: null, debit });
  }
  return alerts.filter(({ date }) => date >= from).sort((a, b) => compareText(a.date, b.date));
}

function nearest(debits: Transaction[], payment: Minor): Transaction | undefined {
  return debits.sort((a, b) => Math.abs(a.amountMinor + payment) - Math.abs(b.amountMinor + payment))[0];
}

function sizeAlert(loan: Loan, debit: Transaction, due: { date: IsoDate; payment: Minor }) {
  const paid = -debit.amountMinor;
  const insurance = loan.schedule?.rows.find(({ date }) => date === due.date)?.insurance ?? 0;
  // The file's own figure is as good as the schedule's, and the insurer may debit its part apart.
  const fair = [due.payment, due.payment - insurance, fromMajor(loan.liability.monthly_payment ?? 0, loan.currency)];
  const isNear = (amount: Minor) =>
    Math.abs(paid - amount) <= Math.max(amount * 0.02, scaledThreshold(1, loan.currency));
  if (fair.some(isNear)) return null;
  return isExtraSize(loan, paid, due.payment) ? "extra_payment" : "amount_changed";
}

function isExtraSize({ currency }: Loan, paid: Minor, usual: Minor): boolean {
  return paid >= 1.5 * usual && paid >= usual + scaledThreshold(100, currency);
}

// The debit may hold a penalty as well as the capital.
function isRecordedPrepayment({ liability, currency }: Loan, { date, amountMinor }: Transaction): boolean {
  return (liability.prepayments ?? []).some((each) => {
    const ratio = -amountMinor / fromMajor(each.amount, currency);
    return Math.abs(daysBetween(each.date, date)) <= DAYS.late && ratio >= 1 && ratio <= 1.05;
  });
}

function isKnown(view: HouseholdView, account: Account, { from, to }: Period): boolean {
  const periods = coverageOf(view).get(account)?.periods ?? [];
  return periods.some((known) => known.from <= from && known.to >= to);
}
