import { addDays, daysBetween, earlierOf, type IsoDate, monthOf, monthsAfter } from "../../base/dates/dates.ts";
import { type Period, periodOfMonth } from "../../base/dates/periods.ts";

/** What to compare with. `previous_days` is as many days before, even where the period starts a month. */
export type Against = "previous" | "previous_days" | "last_year" | Period;

/** The period that another is compared with. */
export interface Comparison {
  period: Period;
  /** Whether the two are the same run of the calendar, or equally many days. */
  isAlike: boolean;
  /** The days that answer to a part of the first period, if any. */
  counterpartOf(part: Period): Period | null;
}

type Shift = (date: IsoDate) => IsoDate;

/** The comparison for a period whose transactions are known up to a day. */
export function comparisonOf(period: Period, against: Against, knownUntil: IsoDate, today: IsoDate): Comparison {
  const shift = shiftOf(period, against, today);
  // Moving the day after the end keeps a month whole, whatever its length.
  const moved = ({ from, to }: Period) => ({ from: shift(from), to: addDays(shift(addDays(to, 1)), -1) });
  const whole = typeof against === "string" ? moved(period) : against;
  const isPartial = knownUntil >= period.from && knownUntil < period.to;
  const sameDaysEnd = moved(isPartial ? { ...period, to: knownUntil } : period).to;
  const isRunning = isPartial || period.to === today;
  const last = isRunning ? earlierOf(sameDaysEnd, whole.to) : whole.to;
  // The 30th and the 31st have no day of their own in February.
  const from = earlierOf(whole.from, last);
  return {
    period: { from, to: last },
    isAlike: last === sameDaysEnd || daysBetween(from, last) === daysBetween(period.from, period.to),
    counterpartOf(part) {
      const other = moved(part);
      const to = earlierOf(other.to, last);
      return other.from <= to ? { from: other.from, to } : null;
    },
  };
}

function shiftOf({ from, to }: Period, against: Against, today: IsoDate): Shift {
  if (against === "last_year") return byMonths(-12);
  if (typeof against !== "string") {
    const isSameDay = against.from.slice(8) === from.slice(8);
    return isSameDay ? byMonths(monthsApart(from, against.from)) : byDays(daysBetween(from, against.from));
  }
  const isCalendarMonths = from.endsWith("-01") && (to >= today || to === periodOfMonth(monthOf(to)).to);
  if (against === "previous" && isCalendarMonths) return byMonths(monthsApart(to, from) - 1);
  return byDays(daysBetween(to, from) - 1);
}

function byDays(days: number): Shift {
  return (date) => addDays(date, days);
}

// A day that the other month lacks falls just after its end.
function byMonths(months: number): Shift {
  return (date) => {
    const moved = monthsAfter(date, months);
    return moved.slice(8) === date.slice(8) ? moved : addDays(moved, 1);
  };
}

function monthsApart(from: IsoDate, to: IsoDate): number {
  const indexOf = (date: IsoDate) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  return indexOf(to) - indexOf(from);
}
