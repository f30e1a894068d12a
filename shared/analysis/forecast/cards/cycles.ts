import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { memoize, oncePer } from "../../../base/collections/memoize.ts";
import { median } from "../../../base/collections/statistics.ts";
import { clampedDay, daysBetween, type IsoDate, monthOf, monthsAfter } from "../../../base/dates/dates.ts";
import { countWhile } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { IssuedStatement } from "../../../home/database/ledger-tables.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { type CardPayment, isPaymentOnCard } from "./payments.ts";

/** What was charged to a card, net of refunds. */
export interface Charges {
  /** The first day whose rows are known. */
  from: IsoDate;
  /** The positive total up to the end of a day. */
  until(date: IsoDate): Minor;
}

const RECENT_CYCLES = 12;
// A cycle that began before the first statement may lack charges, so it only settles ties.
const TIE_BREAK = 0.001;

/** The running total of the booked charges among a card's rows, which are oldest first. */
export const chargedUntil = oncePer((rows: readonly Transaction[]): Charges["until"] => {
  const charges = rows.filter((row) => !row.pending && !isPaymentOnCard(row));
  const totals = new Float64Array(charges.length + 1);
  charges.forEach(({ amountMinor }, index) => {
    totals[index + 1] = (totals[index] as number) - amountMinor;
  });
  return memoize((date) => totals[countWhile(charges, (row) => row.date <= date)] as number);
});

/** The last closing date before a day. */
export function closingBefore(date: IsoDate, closingDay: number): IsoDate {
  return closingsOn(closingDay)(date);
}

// Each of the 31 days is tried against the same few payments, on every day of a back-test.
const closingsOn = memoize((closingDay: number) =>
  memoize((date: IsoDate) => {
    const thisMonth = clampedDay(monthOf(date), closingDay);
    return thisMonth < date ? thisMonth : monthsAfter(date, -1, closingDay);
  }),
);

/** What was paid on each of the latest statements, oldest first. */
export function paidByStatement(payments: CardPayment[], closingDay: number): { closing: IsoDate; paid: Minor }[] {
  const cycles = groupBy(payments.slice(-5 * RECENT_CYCLES), ({ date }) => closingBefore(date, closingDay));
  return [...cycles]
    .slice(-RECENT_CYCLES)
    .map(([closing, own]) => ({ closing, paid: sumBy(own, ({ amountMinor }) => amountMinor) }));
}

/**
 * The closing day on which each cycle's charges come closest to what was then paid. `miss` is the usual difference
 * as a share of the payment, null if no whole cycle is known. Of equally good days, the earlier candidate wins.
 */
export function bestClosingDay(charges: Charges, payments: CardPayment[], candidates: number[]) {
  const fits = candidates.map((day) => {
    const cycles = paidByStatement(payments, day).map(({ closing, paid }) => {
      const before = closingBefore(closing, day);
      const miss = Math.min(1, Math.abs(charges.until(closing) - charges.until(before) - paid) / paid);
      return { miss, isWhole: before >= charges.from };
    });
    const misses = cycles.filter(({ isWhole }) => isWhole).map(({ miss }) => miss);
    const mean = misses.length > 0 ? sumBy(misses, (miss) => miss) / misses.length : 1;
    return { day, cost: mean + TIE_BREAK * sumBy(cycles, ({ miss }) => miss), miss: median(misses) };
  });
  return fits.reduce((best, fit) => (fit.cost < best.cost ? fit : best));
}

/** When a card's statement closes, and when it must be paid. */
export interface StatementDates {
  closingDate: IsoDate;
  dueDate: IsoDate;
  /** Set on the statement that the issuer has sent. */
  issued?: IssuedStatement;
}

const HALF_A_CYCLE = 15;

/** The latest statement that a card's bank link has given. */
export function issuedFor({ ledger, today }: HouseholdView, card: Account): IssuedStatement | null {
  const issued = ledger.banks.issued.get(card.id);
  if (!issued || issued.closingDate > today) return null;
  // Some issuers move the due date on as soon as a statement is paid, and some leave an old one.
  const grace = issued.dueDate ? daysBetween(issued.closingDate, issued.dueDate) : 0;
  return grace > 0 && grace <= 3 * HALF_A_CYCLE ? issued : { ...issued, dueDate: null };
}

/**
 * The expected statements, with the one that the issuer has sent in place of its estimate. Earlier ones are dropped,
 * because the issued one includes what they left unpaid.
 */
export function withIssued(expected: StatementDates[], issued: IssuedStatement | null): StatementDates[] {
  if (!issued) return expected;
  const daysAfter = ({ closingDate }: StatementDates) => daysBetween(issued.closingDate, closingDate);
  return expected
    .filter((dates) => daysAfter(dates) > -HALF_A_CYCLE)
    .map((dates) =>
      daysAfter(dates) < HALF_A_CYCLE
        ? { closingDate: issued.closingDate, dueDate: issued.dueDate ?? dates.dueDate, issued }
        : dates,
    );
}
