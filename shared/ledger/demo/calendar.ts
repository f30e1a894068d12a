import { memoize } from "../../base/collections/memoize.ts";
import {
  addDays,
  addMonths,
  dayNumber,
  daysBetween,
  type IsoDate,
  monthOf,
  weekdayOf,
} from "../../base/dates/dates.ts";
import { monthsEnding } from "../../base/dates/periods.ts";

const WHOLE_MONTHS = 30;
// Pay that falls due just after today may arrive early, before a weekend.
const DAYS_AHEAD = 5;

/** The first and last day, as `MM-DD`, of something that comes back every year. */
export type Season = readonly [from: string, to: string];

/** One day, with all that a schedule may ask of it. */
export interface Day {
  date: IsoDate;
  /** Days since 1970-01-01. */
  number: number;
  /** 1 for Monday to 7 for Sunday. */
  weekday: number;
  /** 1 for January. */
  month: number;
  daysAgo: number;
  monthsAgo: number;
  /** Whether the household is on holiday, far from its usual shops. */
  away: boolean;
}

export type Calendar = ReturnType<typeof calendarOf>;

/** The days of a demo that ends today. `holidays` are the `MM-DD` on which banks are shut. */
export function calendarOf(today: IsoDate, { holidays, trips }: { holidays: string[]; trips: Season[] }) {
  const first = `${addMonths(monthOf(today), -WHOLE_MONTHS)}-01`;
  const months = monthsEnding(monthOf(today), WHOLE_MONTHS + 1);
  const days = Array.from({ length: daysBetween(first, today) + 1 + DAYS_AHEAD }, (_, index): Day => {
    const date = addDays(first, index);
    return {
      date,
      number: dayNumber(date),
      weekday: weekdayOf(date),
      month: Number(date.slice(5, 7)),
      daysAgo: daysBetween(date, today),
      monthsAgo: months.toReversed().indexOf(monthOf(date)),
      away: trips.some((trip) => isInSeason(date, trip)),
    };
  });

  const isOpen = (date: IsoDate) => weekdayOf(date) <= 5 && !holidays.includes(date.slice(5));
  const roll = (date: IsoDate, step: number): IsoDate => (isOpen(date) ? date : roll(addDays(date, step), step));
  return {
    first,
    today,
    months,
    days,
    openOnOrAfter: (date: IsoDate) => roll(date, 1),
    openOnOrBefore: (date: IsoDate) => roll(date, -1),
    openAfter: memoize((date: IsoDate) => roll(addDays(date, 1), 1)),
  };
}

/** Whether a date falls in a season, whatever its year. */
export function isInSeason(date: IsoDate, [from, to]: Season): boolean {
  const day = date.slice(5);
  return day >= from && day <= to;
}
