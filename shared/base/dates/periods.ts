import { compareText } from "../collections/group.ts";
import { addDays, addMonths, clampedDay, type IsoDate, type IsoMonth } from "./dates.ts";

/** A run of days, both ends included. */
export interface Period {
  from: IsoDate;
  to: IsoDate;
}

/** A month's first to last day. */
export function periodOfMonth(month: IsoMonth): Period {
  return { from: `${month}-01`, to: clampedDay(month, 31) };
}

/** `count` months in order, ending with `last`. */
export function monthsEnding(last: IsoMonth, count: number): IsoMonth[] {
  return Array.from({ length: count }, (_, index) => addMonths(last, index + 1 - count));
}

/** The period from the earliest to the latest of some dates, or null if there are none. */
export function spanOf(dates: Iterable<IsoDate>): Period | null {
  let span: Period | null = null;
  for (const date of dates) {
    span ??= { from: date, to: date };
    // In a list that is in order, most dates repeat the latest, and equal texts are told far faster than ordered.
    if (date === span.to) continue;
    if (date < span.from) span.from = date;
    if (date > span.to) span.to = date;
  }
  return span;
}

/** The periods in order, joined wherever at most `slack` days lie between them. */
export function mergePeriods(periods: Period[], slack = 0): Period[] {
  const merged: Period[] = [];
  for (const period of periods.toSorted((a, b) => compareText(a.from, b.from))) {
    const last = merged.at(-1);
    if (!last || period.from > addDays(last.to, slack + 1)) merged.push({ ...period });
    else if (period.to > last.to) last.to = period.to;
  }
  return merged;
}

/** The items of a list sorted by date that fall in a period, found without reading the rest. */
export function within<Item extends { date: IsoDate }>(items: readonly Item[], period: Partial<Period>): Item[] {
  const { from, to } = period;
  const start = from === undefined ? 0 : countWhile(items, (item) => item.date < from);
  const end = to === undefined ? items.length : countWhile(items, (item) => item.date <= to);
  return items.slice(start, end);
}

/** How many items at the start of a sorted list meet a condition, by binary search. */
export function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
