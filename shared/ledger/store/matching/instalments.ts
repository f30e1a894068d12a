import type { RowFacts } from "../row-facts.ts";
import type { TextComparer } from "./likeness.ts";
import type { Listing } from "./shared-day.ts";

// "2/3", "02/10", "2 of 3", "2 de 3": two numbers with a stroke or a short word between them, and no third.
const COUNTER = /(?<![\d/.,:-])(\d{1,2})(?: ?\/ ?| \p{L}{1,3} )(\d{1,2})(?![\d/:-]|[.,]\d)/gu;
const DAYS_TO_BOOK = 5;

/** Whether two rows are different instalments of one purchase, whose date, amount and id they may all bear. */
export function areOtherInstalments(a: RowFacts, b: RowFacts, { sameWording }: TextComparer): boolean {
  if (a.description === b.description || a.pending || b.pending) return false;
  const [ours, theirs] = [countersOf(a), countersOf(b)];
  const isAmong = (counters: Counter[], { nth, of }: Counter) =>
    counters.some((each) => each.nth === nth && each.of === of);
  return ours.some(
    (our) =>
      !isAmong(theirs, our) &&
      theirs.some((their) => their.of === our.of && !isAmong(ours, their)) &&
      // One format may write the day of the purchase where another writes that of its booking.
      (sameWording(a.description, b.description) || !mayBeItsDate(our, a)),
  );
}

type Counter = { nth: number; of: number };

function countersOf({ description }: Pick<RowFacts, "description">): Counter[] {
  return [...description.matchAll(COUNTER)]
    .map(([, nth, of]) => ({ nth: Number(nth), of: Number(of) }))
    .filter(({ nth, of }) => nth >= 1 && nth <= of);
}

function mayBeItsDate({ nth, of }: Counter, { date }: Pick<RowFacts, "date">): boolean {
  return of === Number(date.slice(5, 7)) && Math.abs(nth - Number(date.slice(8))) <= DAYS_TO_BOOK;
}

/**
 * Whether two exports are bills for different periods, so that a row on both was charged twice. The later one lists
 * rows from before its stated period, yet lacks most of what the earlier one has from those days on.
 */
export function areSeparateBills(a: Listing, b: Listing): boolean {
  return followsAsBill(a, b) || followsAsBill(b, a);
}

function followsAsBill(earlier: Listing, later: Listing): boolean {
  const { from, summary } = later.source;
  const { from: earlierFrom, to: earlierTo } = earlier.source;
  const { first } = summary;
  if (!from || !first || !earlierFrom || !earlierTo || first >= from || earlierTo > from) return false;
  // Another format may date the same rows differently.
  if (earlier.source.format !== later.source.format) return false;
  const keyOf = ({ date, amountMinor }: RowFacts) => `${date} ${amountMinor}`;
  const listed = new Set(later.rows.map(keyOf));
  const due = earlier.rows.filter(({ date }) => date > first && date >= earlierFrom);
  return due.filter((row) => !listed.has(keyOf(row))).length * 2 > due.length;
}

/** Whether a row's text counts it as the second or a later instalment of a purchase. */
export function isLaterInstalment(row: Pick<RowFacts, "description" | "date">): boolean {
  return countersOf(row).some((counter) => counter.nth > 1 && !mayBeItsDate(counter, row));
}
