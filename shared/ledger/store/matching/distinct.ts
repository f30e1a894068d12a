import { groupBy } from "../../../base/collections/group.ts";
import { memoize } from "../../../base/collections/memoize.ts";
import type { Export } from "../import-record.ts";
import { areOtherInstalments, areSeparateBills } from "./instalments.ts";
import type { TextComparer } from "./likeness.ts";
import type { Candidate, Incoming } from "./pairing.ts";
import { type Listing, outsideSharedDay } from "./shared-day.ts";

/** Whether an incoming row is provably a different transaction from a stored one, however alike they read. */
export type AreDistinct = (row: Incoming, held: Candidate) => boolean;

/** A test that rules a pair out: its rows are on separate bills, are different instalments, or the balances show both. */
export function proofsOf(
  { source, rows }: Listing,
  candidates: readonly Candidate[],
  texts: TextComparer,
): AreDistinct {
  const own = { source, rows: rows.filter(({ pending }) => !pending) };
  const bySource = groupBy(
    candidates.filter(({ facts }) => !facts.pending),
    (candidate) => candidate.source,
  );
  const against = memoize((other: Export) => {
    const listing = { source: other, rows: (bySource.get(other) ?? []).map(({ facts }) => facts) };
    return { isOtherBill: areSeparateBills(own, listing), outside: new Set(outsideSharedDay(own, listing)) };
  });
  return ({ facts }, { row }) =>
    !facts.pending &&
    row.sightings.some((seen) => {
      if (seen.facts.pending) return false;
      const { isOtherBill, outside } = against(seen.source);
      return isOtherBill || outside.has(facts) || areOtherInstalments(facts, seen.facts, texts);
    });
}
