import { addDays, type IsoDate, monthsAfter } from "../../../base/dates/dates.ts";

/** A length of time as a law or a contract words it. A month is not thirty days. */
export interface Span {
  count: number;
  unit: "days" | "months";
}

export const days = (count: number): Span => ({ count, unit: "days" });
export const months = (count: number): Span => ({ count, unit: "months" });

/** The day on which a span that starts on a date runs out. */
export function after(date: IsoDate, { count, unit }: Span): IsoDate {
  return unit === "days" ? addDays(date, count) : monthsAfter(date, count);
}

/** The day that lies a span before a date. */
export function before(date: IsoDate, { count, unit }: Span): IsoDate {
  return after(date, { count: -count, unit });
}

/** The last day to give notice for a date. Months must be whole: two before 1 January leave until 31 October. */
export function deadlineFor(date: IsoDate, notice: Span): IsoDate {
  return addDays(before(date, notice), notice.unit === "months" ? -1 : 0);
}

/** The first date whose deadline is not past on a day. */
export function firstInTime(day: IsoDate, notice: Span): IsoDate {
  let date = after(day, notice);
  while (deadlineFor(date, notice) < day) date = addDays(date, 1);
  return date;
}

/** The months from one date to another. A month that is begun counts. */
export function monthsUntil(from: IsoDate, to: IsoDate): number {
  const index = (date: IsoDate) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  const count = index(to) - index(from);
  return Math.max(0, after(from, months(count)) < to ? count + 1 : count);
}

/** The first day, from `earliest` on, of a cycle that starts on `anchor` and comes round every so many months. */
export function nextInCycle(anchor: IsoDate, every: number, earliest: IsoDate): IsoDate {
  return after(anchor, months(Math.ceil(monthsUntil(anchor, earliest) / every) * every));
}

/** "10 days", "1 mois". */
export function spanInWords({ count, unit }: Span, locale = "en"): string {
  const options = { style: "unit", unit: unit === "days" ? "day" : "month", unitDisplay: "long" } as const;
  return new Intl.NumberFormat(locale, options).format(count).replace(/\s/g, " ");
}
