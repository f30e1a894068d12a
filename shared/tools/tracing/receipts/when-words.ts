import { addMonths, type IsoDate, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { periodOfMonth } from "../../../base/dates/periods.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import type { When } from "./place.ts";

const [DAY, MONTH, YEAR] = [{ day: "numeric" }, { month: "long" }, { year: "numeric" }] as const;

const written = (date: string, ...parts: Intl.DateTimeFormatOptions[]) =>
  new Date(date).toLocaleDateString("en-GB", Object.assign({ timeZone: "UTC" }, ...parts));

/** A time as it follows what was measured: ", November 2026" or " on 30 November 2026". */
export function whenWords({ against, ...own }: When): Message | string {
  if (against && timeOf(against)) return message("receipt.against", { when: whenWords(own), time: timeOf(against) });
  const [time, { day, from, to }] = [timeOf(own), own];
  return time && message("receipt.when", { time, isDay: Boolean(day || (from && from === to)) });
}

function timeOf({ day, from, to, months, isUnnamed }: When): Message | string {
  const whole = (date: IsoDate) => written(date, DAY, MONTH, YEAR);
  if (isUnnamed) return message("time.compared");
  if (day) return whole(day);
  if (months) return listOfMonths(months);
  if (!to) return from ? message("time.since", { first: whole(from) }) : "";
  if (!from) return message("time.until", { last: whole(to) });
  if (from === to) return whole(to);
  if (isWholeMonths(from, to)) return runOfMonths(monthOf(from), monthOf(to));
  const first =
    monthOf(from) === monthOf(to) ? written(from, DAY) : written(from, DAY, MONTH, yearUnlessShared(from, to));
  return message("time.range", { first, last: whole(to) });
}

/** Whether some days are exactly one or more calendar months. */
export function isWholeMonths(from: IsoDate, to: IsoDate): boolean {
  return from.endsWith("-01") && to === periodOfMonth(monthOf(to)).to;
}

function listOfMonths(months: IsoMonth[]): Message | string {
  const [first = "", last = ""] = [months[0], months.at(-1)];
  const [run, count] = [runOfMonths(first, last), months.length];
  return addMonths(first, count - 1) === last ? run : message("time.some_months", { count, run });
}

function runOfMonths(first: IsoMonth, last: IsoMonth): Message | string {
  if (first === last) return written(first, MONTH, YEAR);
  if (first.endsWith("-01") && last === addMonths(first, 11)) return written(first, YEAR);
  return message("time.range", {
    first: written(first, MONTH, yearUnlessShared(first, last)),
    last: written(last, MONTH, YEAR),
  });
}

const yearUnlessShared = (first: string, last: string) => (first.slice(0, 4) === last.slice(0, 4) ? {} : YEAR);
