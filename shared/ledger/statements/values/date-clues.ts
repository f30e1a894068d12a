import { groupBy } from "../../../base/collections/group.ts";
import { addDays, dayNumber, type IsoDate } from "../../../base/dates/dates.ts";
import type { Cell } from "../format.ts";
import type { DateOrder } from "./written-date.ts";

/** Evidence for an order of day, month and year, which is sound but short of proof. */
export interface DateClue {
  order: DateOrder;
  reason: "dots" | "sorted" | "compact" | "language" | "currency" | "quicken" | "near";
  /** The file's currency, where that is the reason. */
  currency?: string;
}

/** What the rest of the file knows of its dates. */
export interface DateContext {
  /** Other dates of the file, which can rule an order out. */
  witnesses?: Iterable<Cell>;
  /** True when running balances prove that the rows stand in the order in which they happened. */
  inSequence?: boolean;
  /** The order that is customary where the file comes from. */
  custom?: DateClue;
  /** Asked only when the dates leave several orders open. */
  clues?: (orders: DateOrder[]) => DateClue[];
}

/** A column's distinct dates, in the file's order, as one order reads them. */
export interface DateCandidate {
  order: DateOrder;
  dates: IsoDate[];
}

// Banks list payments booked for the next few days.
const DAYS_AHEAD = 14;
const FEWEST_FOR_A_PATTERN = 4;

/** The candidates without those that no statement could hold. `sample` is one of the dates as written. */
export function plausible(candidates: DateCandidate[], sample: string, today: IsoDate): DateCandidate[] {
  const horizon = addDays(today, DAYS_AHEAD);
  const past = candidates.filter(({ dates }) => dates.every((date) => date <= horizon));
  const left = past.length > 0 ? past : candidates;
  const yearFirst = left.find(({ order }) => order === "ymd");
  const others = left.filter((candidate) => candidate !== yearFirst);
  if (!yearFirst || others.length === 0) return left;
  // A two-digit year in front is rare, and read the wrong way round a month's days scatter over decades.
  const excess = daysCovered(yearFirst) - Math.min(...others.map(daysCovered));
  if (excess < -2 * 365 && yearFirst.dates.length > 2) return [yearFirst];
  return excess > 0 || (excess === 0 && !sample.includes("-")) ? others : left;
}

/** What the dates and the file around them suggest, among readings that are all possible. */
export function cluesIn(candidates: DateCandidate[], sample: string, around: DateContext): DateClue[] {
  if (/^\d+\. ?\d+\./.test(sample) && candidates.some(({ order }) => order === "dmy")) {
    return [{ order: "dmy", reason: "dots" }];
  }
  const clues = around.clues?.(candidates.map(({ order }) => order)) ?? [];
  const [narrow, wide] = candidates.toSorted((a, b) => daysCovered(a) - daysCovered(b));
  const compact = narrow && wide && daysCovered(narrow) * 8 < daysCovered(wide) ? narrow : undefined;
  const hasPattern = (narrow?.dates.length ?? 0) >= FEWEST_FOR_A_PATTERN;
  const [sorted, alsoSorted] = candidates.filter(isSorted);
  if (sorted && !alsoSorted && (hasPattern || around.inSequence)) {
    clues.push({ order: sorted.order, reason: "sorted" });
  }
  if (compact && hasPattern && !isRegular(compact)) {
    clues.push({ order: compact.order, reason: "compact" });
  }
  // A spreadsheet may have rewritten the dates, so custom counts only where they don't speak against it.
  if (around.custom && (compact ?? around.custom).order === around.custom.order) clues.push(around.custom);
  return clues;
}

function daysCovered({ dates }: DateCandidate): number {
  const sorted = dates.toSorted();
  return dayNumber(sorted.at(-1) as IsoDate) - dayNumber(sorted[0] as IsoDate);
}

function isSorted({ dates }: DateCandidate): boolean {
  const steps = stepsOf(dates);
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
}

// Even steps could as well be a payment on the same day of each month, so they say nothing.
function isRegular({ dates }: DateCandidate): boolean {
  const steps = stepsOf(dates.toSorted());
  return [...groupBy(steps, (step) => step).values()].some((same) => same.length * 2 > steps.length);
}

function stepsOf(dates: IsoDate[]): number[] {
  return dates.slice(1).map((date, index) => dayNumber(date) - dayNumber(dates[index] as IsoDate));
}
