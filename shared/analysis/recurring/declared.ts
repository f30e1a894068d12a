import type { Cadence } from "../../base/dates/cadence.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { markOf, type SeriesDecision } from "./decisions.ts";
import { mend } from "./mend.ts";
import { partyOf } from "./parties.ts";
import { type Pattern, patternFrom } from "./pattern.ts";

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
