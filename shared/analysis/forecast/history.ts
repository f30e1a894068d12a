import { memoize, oncePer } from "../../base/collections/memoize.ts";
import { dayNumber } from "../../base/dates/dates.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { knownIn, presentOf, rowsOn } from "../../view/household/earlier.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { oddAmountsOf } from "../recurring/amounts.ts";
import { recurringOf } from "../recurring/recurring.ts";
import { coverageOf } from "../scope/coverage.ts";
import type { Opening } from "./opening.ts";
import { addAt, countUnscheduled, isEveryday, talliesOf } from "./tallies.ts";

/** An account's past as running totals. Each function takes `dayNumber`s, and counts the days after `from` up to `to`. */
export interface History {
  /** The last day whose rows are known. */
  last: number;
  /** How many days are known. */
  days: number;
  isKnown(from: number, to: number): boolean;
  /** By how much the balance changed. */
  change(from: number, to: number): number;
  /** The part of that which came from moves between own accounts that follow no schedule. */
  moved(from: number, to: number): number;
  /** Everyday spending, positive and net of refunds. */
  spent(from: number, to: number): number;
  /** The part of it that is hard to go without. */
  essential(from: number, to: number): number;
  /** The signed net of all that follows no schedule: everyday spending, irregular income and odd amounts of series. */
  unscheduled(from: number, to: number): number;
}

/** How far back a history goes: a little over four years, for the seasons. */
const DAYS_REMEMBERED = 1500;

/** The rows that make up an account's balance, oldest first. */
export function bookedOn(view: HouseholdView, account: Account): Transaction[] {
  return knownIn(view, bookedByAccount(presentOf(view))(account));
}

/** The history of an account's booked rows. `scheduled` are those that series, cards and loans account for. */
export function historyOf(view: HouseholdView, { account, knownUntil }: Opening, scheduled: Transaction[]): History {
  const last = dayNumber(knownUntil);
  const first = last - DAYS_REMEMBERED;
  const tallies = talliesOf(bookedOn(presentOf(view), account), first, last);
  const isCounted = (row: Transaction) => isBooked(row) && dayNumber(row.date) > first && row.date <= knownUntil;
  for (const row of scheduled) if (isCounted(row)) countUnscheduled(tallies, row, -1);
  for (const series of recurringOf(view)) {
    for (const { payment, extraMinor } of series.account === account ? oddAmountsOf(series.payments) : []) {
      if (payment.account === account && isCounted(payment) && isEveryday(payment))
        addAt(tallies.unscheduled, dayNumber(payment.date) - first, extraMinor);
    }
  }

  const known = new Float64Array(DAYS_REMEMBERED + 1);
  const periods = coverageOf(view).get(account)?.periods ?? [];
  for (const period of periods) {
    const to = period === periods.at(-1) ? last : Math.min(dayNumber(period.to), last);
    known.fill(1, Math.max(dayNumber(period.from) - first, 1), Math.max(to - first + 1, 0));
  }
  const countKnown = totalsOf(known, first);
  return {
    last,
    days: countKnown(first, last),
    isKnown: (from, to) => countKnown(from, to) === to - from,
    change: totalsOf(tallies.change, first),
    moved: totalsOf(tallies.moved, first),
    spent: totalsOf(tallies.spent, first),
    essential: totalsOf(tallies.essential, first),
    unscheduled: totalsOf(tallies.unscheduled, first),
  };
}

/** Those of a history's latest days whose rows are known, newest first. */
export function knownDays({ last, isKnown }: History, count: number): number[] {
  const days: number[] = [];
  for (let day = last; day > last - count; day--) if (isKnown(day - 1, day)) days.push(day);
  return days;
}

const bookedByAccount = oncePer((present: HouseholdView) =>
  memoize((account: Account) => rowsOn(present, account).filter(isBooked)),
);

function isBooked({ pending, currency, account }: Transaction): boolean {
  return !pending && currency === account.currency;
}

/** Turns each day's sum into a running total, in place. */
function totalsOf(sums: Float64Array, first: number): (from: number, to: number) => number {
  for (let index = 1; index < sums.length; index++) addAt(sums, index, sums[index - 1] as number);
  const at = (day: number) => sums[Math.max(0, Math.min(day - first, DAYS_REMEMBERED))] as number;
  return (from, to) => at(to) - at(from);
}
