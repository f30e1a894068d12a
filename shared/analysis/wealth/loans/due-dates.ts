import { clampedDay, type IsoDate, monthOf, monthsAfter } from "../../../base/dates/dates.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { dueDate } from "./amortize.ts";

/** When a liability's instalments fall. */
export interface DueDates {
  firstDue: IsoDate;
  day: number;
  /** Null when the file gives neither a term nor an end. */
  months: number | null;
}

/** A liability's due dates from its first, or null if the file does not say when that was. */
export function dueDatesOf(liability: Liability): DueDates | null {
  const { first_payment_date, start_date, term_months } = liability;
  const day = dueDayOf(liability);
  if (day === null) return null;
  const firstDue = first_payment_date ?? (start_date && monthsAfter(start_date, 1, day));
  return firstDue ? { firstDue, day, months: term_months ?? monthsUntilEnd(liability, firstDue) } : null;
}

/** A liability's due dates after a day. The day of the month is enough for this; null without it. */
export function dueDatesAfter(liability: Liability, date: IsoDate): DueDates | null {
  const all = dueDatesOf(liability);
  const day = dueDayOf(liability);
  if (day === null) return null;
  if (all && all.firstDue > date) return all;
  const thisMonth = clampedDay(monthOf(date), day);
  const firstDue = thisMonth > date ? thisMonth : monthsAfter(date, 1, day);
  const months = all?.months
    ? Math.max(0, all.months - monthsFrom(all.firstDue, firstDue))
    : monthsUntilEnd(liability, firstDue);
  return { firstDue, day, months };
}

/** The last due date, if the file settles it. */
export function lastDueDate(liability: Liability): IsoDate | null {
  const all = dueDatesOf(liability);
  return all?.months ? dueDate(all, all.months - 1) : (liability.end_date ?? null);
}

function dueDayOf({ payment_day, first_payment_date, start_date, end_date }: Liability): number | null {
  const anchor = first_payment_date ?? start_date ?? end_date;
  return payment_day ?? (anchor ? Number(anchor.slice(8)) : null);
}

function monthsUntilEnd({ end_date }: Liability, firstDue: IsoDate): number | null {
  return end_date ? Math.max(0, monthsFrom(firstDue, end_date) + 1) : null;
}

/** How many calendar months lie from one date to another, whatever their days. */
export function monthsFrom(from: IsoDate, to: IsoDate): number {
  const index = (date: IsoDate) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  return index(to) - index(from);
}
