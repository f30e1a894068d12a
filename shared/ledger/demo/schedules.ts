import { sumBy } from "../../base/collections/group.ts";
import type { Cadence } from "../../base/dates/cadence.ts";
import { clampedDay, daysBetween, monthOf } from "../../base/dates/dates.ts";
import { type Day, isInSeason, type Season } from "./calendar.ts";

/** When something is paid. */
export interface Schedule {
  /** How many payments to expect on a day: 1 for a bill that is due, a fraction for a habit. */
  expected(day: Day): number;
  cadence?: Cadence;
  /** Everyday spending, which a larger demo has more of. */
  habit?: boolean;
  /** Paid before a weekend or a holiday, not after it. */
  early?: boolean;
  ended?: boolean;
}

const DAYS_PER_MONTH = 30.44;

/** Weights of Monday to Sunday. */
export const WEEK = {
  any: [1, 1, 1, 1, 1, 1, 1],
  work: [1, 1, 1, 1, 1, 0, 0],
  errands: [2, 2, 3, 2, 4, 7, 1],
  outings: [1, 1, 1, 2, 5, 6, 3],
};

// Spending sags after Christmas and swells before it.
const MONTH_WEIGHTS = [0.85, 0.9, 0.95, 1, 1, 1.05, 1, 0.95, 1.05, 1, 1.05, 1.2];

/** That day of every month, or of the months listed. The 31st means the month's end. */
export function monthly(dayOfMonth: number, months?: number[]): Schedule {
  const isDue = ({ date, month }: Day) =>
    date === clampedDay(monthOf(date), dayOfMonth) && (months?.includes(month) ?? true);
  return { cadence: "monthly", expected: (day) => Number(isDue(day)) };
}

/** The 15th and the month's end. */
export function twiceMonthly(): Schedule {
  return { cadence: "semimonthly", expected: (day) => monthly(15).expected(day) + monthly(31).expected(day) };
}

/** Every three months, from a month of the first quarter. */
export function quarterly(month: number, dayOfMonth: number): Schedule {
  return { ...monthly(dayOfMonth, [month, month + 3, month + 6, month + 9]), cadence: "quarterly" };
}

/** Every six months, from a month of the first half. */
export function twiceYearly(month: number, dayOfMonth: number): Schedule {
  return { ...monthly(dayOfMonth, [month, month + 6]), cadence: "semiannual" };
}

/** One day of each year. */
export function yearly(month: number, dayOfMonth: number): Schedule {
  return { ...monthly(dayOfMonth, [month]), cadence: "yearly" };
}

/** One day of each week, 1 being Monday. */
export function weekly(weekday: number): Schedule {
  return { cadence: "weekly", expected: (day) => Number(day.weekday === weekday) };
}

/** One day of every other week. */
export function fortnightly(weekday: number): Schedule {
  return { cadence: "biweekly", expected: (day) => Number(day.weekday === weekday && day.number % 14 < 7) };
}

/** About so many times a month, shaped by the weekday and the time of year, and never while away. */
export function often(perMonth: number, week = WEEK.any): Schedule {
  const perWeight = (perMonth / DAYS_PER_MONTH) * (7 / sumBy(week, (weight) => weight));
  const weightOf = ({ weekday, month }: Day) => (week[weekday - 1] ?? 0) * (MONTH_WEIGHTS[month - 1] ?? 0);
  return { habit: true, expected: (day) => (day.away ? 0 : perWeight * weightOf(day)) };
}

/** About so many times in a season, each year. */
export function during(season: Season, times: number): Schedule {
  const length = daysBetween(`2001-${season[0]}`, `2001-${season[1]}`) + 1;
  return { expected: ({ date }) => (isInSeason(date, season) ? times / length : 0) };
}

/** Once a year, without being a bill: a holiday's booking, a birthday. */
export function around(month: number, dayOfMonth: number): Schedule {
  return { expected: yearly(month, dayOfMonth).expected };
}

/** On one day only, so many days before today. */
export function once(daysAgo: number, times = 1): Schedule {
  return { expected: (day) => (day.daysAgo === daysAgo ? times : 0) };
}

/** Brought forward when banks are shut, as pay is. */
export function early(schedule: Schedule): Schedule {
  return { ...schedule, early: true };
}

/** Begun so many months ago. */
export function since(monthsAgo: number, schedule: Schedule): Schedule {
  return { ...schedule, expected: (day) => (day.monthsAgo <= monthsAgo ? schedule.expected(day) : 0) };
}

/** Paid for the last time so many months ago. */
export function until(monthsAgo: number, schedule: Schedule): Schedule {
  return { ...schedule, ended: true, expected: (day) => (day.monthsAgo >= monthsAgo ? schedule.expected(day) : 0) };
}
