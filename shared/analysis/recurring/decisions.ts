import type { Cadence } from "../../base/dates/cadence.ts";
import type { seriesDecisions } from "../../home/database/recurring-tables.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { findingId } from "./ids.ts";
import { mend } from "./mend.ts";
import { partyOf } from "./parties.ts";
import { type Pattern, patternFrom } from "./pattern.ts";

export type SeriesDecision = typeof seriesDecisions.$inferSelect;

/** A payment's mark: a text that identifies it even after it was removed and imported again with a new id. */
export function markOf({ date, amountMinor, merchant }: Transaction): string {
  return `${date} ${amountMinor} ${merchant.key}`;
}

/** Gives a function that finds, among some series or patterns, the one that holds at least half of some marks. */
export function finderByMarks<Item extends { payments: readonly Transaction[] }>(items: Item[]) {
  const byMark = new Map(items.flatMap((item) => item.payments.map((row) => [markOf(row), item] as const)));
  return (marks: string[]): Item | undefined => {
    const holders = marks.map((mark) => byMark.get(mark));
    return holders.find((one) => one && holders.filter((other) => other === one).length * 2 >= marks.length);
  };
}

/** A series' id comes from the payment that was stored first, which neither newer nor older imports displace. */
export function idOf(payments: readonly Transaction[]): string {
  const firstStored = payments.reduce((lowest, { id }) => Math.min(lowest, id), Number.POSITIVE_INFINITY);
  return findingId("rec", firstStored);
}

/** Hands each decision to the pattern with its id, else to the one that has half of the payments it was made on. */
export function decisionsOn(patterns: Pattern[], decisions: readonly SeriesDecision[]): Map<Pattern, SeriesDecision> {
  const decided = new Map<Pattern, SeriesDecision>();
  if (decisions.length === 0) return decided;
  const byId = new Map(patterns.map((pattern) => [idOf(pattern.payments), pattern]));
  const holderOf = finderByMarks(patterns);
  for (const decision of decisions) {
    const own = byId.get(decision.seriesId);
    const pattern = own ?? holderOf(decision.marks);
    if (pattern && (own || !decided.has(pattern))) decided.set(pattern, decision);
  }
  return decided;
}

/** The patterns that the user declared with a cadence and that the detector does not see, or not yet. */
export function declaredPatterns(
  transactions: readonly Transaction[],
  detected: Pattern[],
  decisions: readonly SeriesDecision[],
  country: string | null,
): Pattern[] {
  const declared = decisions.filter(({ cadence }) => cadence !== null);
  if (declared.length === 0) return [];
  const taken = new Set(detected.flatMap(({ payments }) => payments));
  return declared.flatMap(({ cadence, marks }) => {
    const days = new Set(marks.map((mark) => mark.slice(0, 10)));
    const marked = transactions.filter((row) => days.has(row.date) && marks.includes(markOf(row)));
    const [first] = marked;
    if (!first || marked.some((row) => taken.has(row))) return [];
    const party = partyOf(first);
    const free = transactions.filter((row) => !taken.has(row) && partyOf(row) === party);
    const patterns = mend([patternFrom(marked, [cadence as Cadence], country)], free);
    for (const payment of patterns.flatMap(({ payments }) => payments)) taken.add(payment);
    return patterns;
  });
}
