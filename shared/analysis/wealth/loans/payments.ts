import { oncePer } from "../../../base/collections/memoize.ts";
import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { isPaymentOf, type Test } from "../../../view/classification/matching/payments.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import { type Loan, loansOf } from "./loan.ts";

// Twelve instalments, and room for the latest to be late.
const DAYS_SEEN = 400;

/** The debits of a loan, oldest first. */
export interface Payments {
  matched: Transaction[];
  /** Worded as its payments are, but outside its `amount_match` and no other loan's. */
  otherSizes: Transaction[];
}

/** Each loan's debits in the last thirteen months of the ledger. One that fits several goes to the nearest in size. */
export const paymentsOf = oncePer((view: HouseholdView): Map<Loan, Payments> => {
  const finders = loansOf(view).map((loan) => ({
    loan,
    ...testsOf(loan),
    found: { matched: [], otherSizes: [] } as Payments,
  }));
  const to = within(view.transactions, { to: view.today }).at(-1)?.date ?? view.today;
  for (const row of within(view.transactions, { from: addDays(to, -DAYS_SEEN), to })) {
    const named = finders.filter(({ loan, isNamed }) => row.currency === loan.currency && isNamed(row));
    const distance = ({ loan }: { loan: Loan }) => Math.abs((usualPayment(loan, row.date) ?? 0) + row.amountMinor);
    named.sort((a, b) => distance(a) - distance(b));
    const owner = named.find(({ isPayment }) => isPayment(row));
    if (owner) owner.found.matched.push(row);
    else named[0]?.found.otherSizes.push(row);
  }
  return new Map(finders.map(({ loan, found }) => [loan, found]));
});

/** Whether there is any way to recognise a loan's payments. */
export function canSeePayments({ liability, link }: Loan): boolean {
  return Boolean(liability.payment_match || link);
}

/** The next instalment from a day on: the schedule's, else the one that the file states. */
export function usualPayment({ schedule, liability, currency }: Loan, date: IsoDate): Minor | null {
  const next = schedule?.rows.find((row) => row.date >= date);
  return next?.payment ?? minorOrNull(liability.monthly_payment, currency);
}

/** How a loan's debits are recognised: `isNamed` by their wording alone, `isPayment` by their size too. */
export function testsOf({ liability: { payment_match, amount_match }, link }: Loan): {
  isNamed: Test;
  isPayment: Test;
} {
  if (payment_match)
    return { isNamed: isPaymentOf(payment_match), isPayment: isPaymentOf(payment_match, amount_match) };
  const reachesAccount: Test = (row) => row.otherAccount === link?.account && row.amountMinor < 0 && !row.pending;
  return { isNamed: reachesAccount, isPayment: reachesAccount };
}
