import {
  addDays,
  addMonths,
  dateOfDay,
  earlierOf,
  type IsoDate,
  laterOf,
  monthOf,
  weekdayOf,
} from "../../base/dates/dates.ts";
import { countWhile, type Period } from "../../base/dates/periods.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { payCycleOf } from "../forecast/payday.ts";

export const TIME_GROUPINGS = ["week", "month", "pay_cycle"] as const;
export type TimeGrouping = (typeof TIME_GROUPINGS)[number];

const SPANS_BY_DEFAULT = 12;

/** A week, month or pay cycle, or as much of it as lies in the period asked for. */
export interface Span extends Period {
  isWhole: boolean;
}

/** Whether a grouping is by time. */
export function isTimeGrouping(grouping: string | undefined): grouping is TimeGrouping {
  return TIME_GROUPINGS.some((each) => each === grouping);
}

/** The latest twelve weeks, months or pay cycles, the running one included. */
export function latestSpans(view: HouseholdView, grouping: TimeGrouping): Period {
  const year = { from: addDays(view.today, -400), to: view.today };
  const starts = startsOf(view, grouping, year).filter((start) => start <= view.today);
  return { from: starts.slice(-SPANS_BY_DEFAULT)[0] ?? view.today, to: view.today };
}

/** A period cut into spans, as far as the ledger could hold any of it. None for pay cycles without regular pay. */
export function spansOf(view: HouseholdView, grouping: TimeGrouping, period: Period): Span[] {
  const { entries, today } = view;
  // A year's margin keeps the quiet spans before the first row, but not those of an open-ended question.
  const from = laterOf(period.from, `${addMonths(monthOf(entries[0]?.date ?? today), -12)}-01`);
  const last = earlierOf(period.to, laterOf(today, entries.at(-1)?.date ?? today));
  const starts = startsOf(view, grouping, { from, to: last });
  if (starts.length === 0 || from > last) return [];
  const firstDays = [from, ...starts.filter((start) => start > from && start <= last)];
  return firstDays.map((first) => {
    const begun = countWhile(starts, (start) => start <= first);
    const next = starts[begun];
    const end = next === undefined ? period.to : addDays(next, -1);
    const isWhole = starts[begun - 1] === first && next !== undefined && end <= period.to;
    return { from: first, to: earlierOf(end, period.to), isWhole };
  });
}

// From the span that holds the period's first day to the one after its last. Weeks start on Monday.
function startsOf(view: HouseholdView, grouping: TimeGrouping, { from, to }: Period): IsoDate[] {
  if (grouping === "pay_cycle") return [...new Set(payCycleOf(view))].sort((a, b) => a - b).map(dateOfDay);
  const after = (start: IsoDate) => (grouping === "week" ? addDays(start, 7) : `${addMonths(monthOf(start), 1)}-01`);
  let start = grouping === "week" ? addDays(from, 1 - weekdayOf(from)) : `${monthOf(from)}-01`;
  const starts = [start];
  while (start <= to) {
    start = after(start);
    starts.push(start);
  }
  return starts;
}
