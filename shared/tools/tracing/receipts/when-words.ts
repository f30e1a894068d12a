import { addMonths, type IsoDate, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { periodOfMonth } from "../../../base/dates/periods.ts";
import type { When } from "./place.ts";

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" });
const MONTH = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });

const dayWords = (date: IsoDate) => DAY.format(new Date(`${date}T00:00Z`));
const monthWords = (month: IsoMonth) => MONTH.format(new Date(`${month}-01T00:00Z`));

/** A time as it follows what was measured: ", November 2026" or " on 30 November 2026". */
export function whenWords({ against, ...when }: When): string {
  if (against) return `${whenWords(when)}, against${whenWords(against).replace(/^(,| on)/, "")}`;
  const { day, from, to, months, isUnnamed } = when;
  if (isUnnamed) return ", the period compared with";
  if (day) return ` on ${dayWords(day)}`;
  if (months) return `, ${listOfMonths(months)}`;
  if (from && to) return from === to ? ` on ${dayWords(to)}` : `, ${span(from, to)}`;
  if (from) return `, since ${dayWords(from)}`;
  return to ? `, until ${dayWords(to)}` : "";
}

/** Whether some days are exactly one or more calendar months. */
export function isWholeMonths(from: IsoDate, to: IsoDate): boolean {
  return from.endsWith("-01") && to === periodOfMonth(monthOf(to)).to;
}

function span(from: IsoDate, to: IsoDate): string {
  if (isWholeMonths(from, to)) return runOfMonths(monthOf(from), monthOf(to));
  return monthOf(from) === monthOf(to)
    ? `${Number(from.slice(8))} to ${dayWords(to)}`
    : range(dayWords(from), dayWords(to));
}

function listOfMonths(months: IsoMonth[]): string {
  const [first = "", last = ""] = [months[0], months.at(-1)];
  const run = runOfMonths(first, last);
  return addMonths(first, months.length - 1) === last ? run : `${months.length} complete months of ${run}`;
}

function runOfMonths(first: IsoMonth, last: IsoMonth): string {
  if (first === last) return monthWords(first);
  if (first.endsWith("-01") && last === addMonths(first, 11)) return first.slice(0, 4);
  return range(monthWords(first), monthWords(last));
}

// A year that both ends share is said once.
function range(first: string, last: string): string {
  return `${first.slice(-4) === last.slice(-4) ? first.slice(0, -5) : first} to ${last}`;
}
