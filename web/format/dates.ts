import { daysBetween, type IsoDate, type IsoMonth } from "../../shared/base/dates/dates.ts";
import { locale } from "./locale.ts";

const STYLES = {
  short: { day: "numeric", month: "short" },
  medium: { day: "numeric", month: "short", year: "numeric" },
  weekday: { weekday: "short", day: "numeric", month: "short" },
  long: { weekday: "long", day: "numeric", month: "long", year: "numeric" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const MONTH_STYLES = {
  long: { month: "long", year: "numeric" },
  short: { month: "short", year: "numeric" },
  name: { month: "long" },
  tick: { month: "short" },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const formatters = new Map<string, Intl.DateTimeFormat>();

function format(date: IsoDate, options: Intl.DateTimeFormatOptions): string {
  const key = locale.dates + JSON.stringify(options);
  // A booking date has no time zone, so it is read and written in the same one.
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat(locale.dates, { ...options, timeZone: "UTC" });
  formatters.set(key, formatter);
  return formatter.format(new Date(`${date}T00:00Z`));
}

/** A day, as the household orders it. */
export function day(date: IsoDate, style: keyof typeof STYLES = "medium"): string {
  return format(date, STYLES[style]);
}

export function month(value: IsoMonth, style: keyof typeof MONTH_STYLES = "long"): string {
  return format(`${value}-01`, MONTH_STYLES[style]);
}

/** Such as "3 Mar – 2 Apr 2026". */
export function days(from: IsoDate, to: IsoDate): string {
  if (from === to) return day(to);
  return `${day(from, from.slice(0, 4) === to.slice(0, 4) ? "short" : "medium")} – ${day(to)}`;
}

/** Such as "tomorrow" or "5 days ago". */
export function fromToday(date: IsoDate, today: IsoDate): string {
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(daysBetween(today, date), "day");
}

/** An instant, on the reader's own clock. */
export function moment(instant: string): string {
  return new Date(instant).toLocaleString(locale.dates, { dateStyle: "medium", timeStyle: "short" });
}
