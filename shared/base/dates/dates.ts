import { compareText } from "../collections/group.ts";
import { memoize } from "../collections/memoize.ts";
import { userError } from "../errors/user-error.ts";

/** A calendar day, `YYYY-MM-DD`. It has no time and no zone, and sorts as text. */
export type IsoDate = string;

/** A calendar month, `YYYY-MM`. */
export type IsoMonth = string;

const DAY_MS = 86_400_000;
// From the last day of February in the year 0.
const DAYS_TO_1970 = 719_469;
const pad = (value: number, width = 2) => String(value).padStart(width, "0");

/** The date with these parts, or null if the calendar has no such day. */
export function dateFrom(year: number, month: number, day: number): IsoDate | null {
  const exists = year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= lengthOf(year, month);
  return exists ? `${year}-${pad(month)}-${pad(day)}` : null;
}

/** Whether the text is a real day written `YYYY-MM-DD`. */
export function isIsoDate(text: string): boolean {
  return dateFrom(Number(text.slice(0, 4)), Number(text.slice(5, 7)), Number(text.slice(8))) === text;
}

/** A date that the user typed; `what` names the flag or setting in the error. */
export function parseDate(text: string, what: string): IsoDate {
  if (isIsoDate(text)) return text;
  throw userError("bad_date.unreadable", { what, text });
}

/** Days since 1970-01-01. */
export function dayNumber(date: IsoDate): number {
  // Read digit by digit: this runs millions of times, and slicing the text costs more than all the rest.
  const pair = (at: number) => (date.charCodeAt(at) - 48) * 10 + date.charCodeAt(at + 1) - 48;
  return dayNumberFrom(pair(0) * 100 + pair(2), pair(5), pair(8));
}

/** The date of a `dayNumber`. */
export function dateOfDay(day: number): IsoDate {
  // `toISOString` takes four times as long.
  const date = new Date(day * DAY_MS);
  const year = date.getUTCFullYear();
  if (year >= 1000 && year <= 9999) return `${year}-${pad(date.getUTCMonth() + 1)}-${pad(date.getUTCDate())}`;
  return date.toISOString().slice(0, 10);
}

/** The date that many days later, or earlier if negative. */
export function addDays(date: IsoDate, days: number): IsoDate {
  return dateOfDay(dayNumber(date) + days);
}

/** The earlier of two dates. */
export function earlierOf(a: IsoDate, b: IsoDate): IsoDate {
  return compareText(a, b) < 0 ? a : b;
}

/** The later of two dates. */
export function laterOf(a: IsoDate, b: IsoDate): IsoDate {
  return compareText(a, b) > 0 ? a : b;
}

/** Days from one date to another, negative when `to` comes first. */
export function daysBetween(from: IsoDate, to: IsoDate): number {
  return dayNumber(to) - dayNumber(from);
}

/** 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: IsoDate): number {
  return weekdayOfDay(dayNumber(date));
}

/** The weekday of a `dayNumber`. */
export function weekdayOfDay(day: number): number {
  // Day 0 was a Thursday.
  return ((((day + 3) % 7) + 7) % 7) + 1;
}

/** The `dayNumber` of a day of a month. Months and days run over: month 13 is January, day 0 the day before the 1st. */
export function dayNumberFrom(year: number, month: number, day: number): number {
  // Counted in years that begin in March, so that a leap day comes last. `Date.UTC` takes ten times as long.
  const months = year * 12 + month - 3;
  const years = Math.floor(months / 12);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * (months - years * 12) + 2) / 5) + day - DAYS_TO_1970;
}

/** The `dayNumber` of a month's first to fourth such weekday, or of its last for -1. */
export function nthWeekday(year: number, month: number, weekday: number, nth: number): number {
  const weekStart = nth > 0 ? dayNumberFrom(year, month, 7 * nth - 6) : dayNumberFrom(year, month + 1, -6);
  return weekStart + ((weekday - weekdayOfDay(weekStart) + 7) % 7);
}

/** The month that a date falls in. */
export function monthOf(date: IsoDate): IsoMonth {
  return date.slice(0, 7);
}

/** The month that many months later, or earlier if negative. */
export function addMonths(month: IsoMonth, count: number): IsoMonth {
  const index = Number(month.slice(0, 4)) * 12 + Number(month.slice(5, 7)) - 1 + count;
  return `${pad(Math.floor(index / 12), 4)}-${pad((index % 12) + 1)}`;
}

/** That day of the month, or the month's last day if it is shorter. */
export function clampedDay(month: IsoMonth, day: number): IsoDate {
  return `${month}-${pad(Math.min(day, lengthOf(Number(month.slice(0, 4)), Number(month.slice(5, 7)))))}`;
}

/** The same day, or the given one, some months later. In a month too short for it, the last day. */
export function monthsAfter(date: IsoDate, months: number, day = Number(date.slice(8))): IsoDate {
  return clampedDay(addMonths(monthOf(date), months), day);
}

/** The calendar day that it is in a time zone at an instant. */
export function dateIn(timeZone: string, instant: Date): IsoDate {
  const parts = dayFormat(timeZone).formatToParts(instant);
  const part = (type: string) => parts.find((candidate) => candidate.type === type)?.value;
  return `${part("year")}-${part("month")}-${part("day")}`;
}

/** Whether the text names an IANA time zone. */
export function isTimeZone(text: string): boolean {
  try {
    dayFormat(text);
    return true;
  } catch {
    return false;
  }
}

// Building a format takes longer than a whole warm tool call, so each zone's is kept.
const dayFormat = memoize(
  (timeZone: string) => new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" }),
);

function lengthOf(year: number, month: number): number {
  if (month !== 2) return month === 4 || month === 6 || month === 9 || month === 11 ? 30 : 31;
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
}

/** The day that the user names, or today. What has not happened yet cannot be recorded. */
export function dayUpTo(today: IsoDate, on: string | undefined, what = "--on"): IsoDate {
  const date = on === undefined ? today : parseDate(on, what);
  if (date <= today) return date;
  throw userError("bad_date.after_today", { what, date, today });
}
