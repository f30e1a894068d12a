import { addDays } from "../../../base/dates/dates.ts";
import { type Period, spanOf } from "../../../base/dates/periods.ts";
import type { HeldRow } from "../held-rows.ts";
import type { Export } from "../import-record.ts";
import type { RowFacts } from "../row-facts.ts";
import { proofsOf } from "./distinct.ts";
import { DAYS_TO_POST } from "./habits.ts";
import { findHeirs, orphansOf } from "./heirs.ts";
import { textComparer } from "./likeness.ts";
import { Pairing } from "./pairing.ts";
import { postedTwinRounds } from "./posted-twin.ts";
import { sameRowRounds } from "./same-row.ts";

/** Finds the stored row that each row of an export repeats, if any. Each is used once, so identical purchases stay two. */
export function matchRows(source: Export, rows: readonly RowFacts[], held: readonly HeldRow[]): Map<RowFacts, HeldRow> {
  const reach = reachOf(held.map(({ facts }) => facts));
  if (!reach) return new Map();
  const near = rows.filter(({ date }) => reach.from <= date && date <= reach.to);
  const pairing = new Pairing(source, near, held);
  const texts = textComparer();
  const areDistinct = proofsOf({ source, rows }, pairing.candidates, texts);
  for (const round of [...sameRowRounds(pairing, texts, areDistinct), ...postedTwinRounds(texts)]) {
    if (pairing.matches.size === Math.min(near.length, held.length)) break;
    pairing.run({
      ...round,
      score: (row, candidate) => (areDistinct(row, candidate) ? 0 : round.score(row, candidate)),
    });
  }
  const { matches } = pairing;
  const unmatched = rows.filter((row) => !matches.has(row));
  for (const [row, orphan] of findHeirs(orphansOf(source, held, matches.values()), unmatched, held))
    matches.set(row, orphan);
  return matches;
}

/** The days on which another version of one of these rows can fall. */
export function reachOf(rows: readonly { date: string }[]): Period | null {
  const span = spanOf(rows.map(({ date }) => date));
  if (!span) return null;
  const margin = 2 * DAYS_TO_POST;
  // Banks write 9999-12-31 for "no date", and a later day would not sort as text.
  return { from: addDays(span.from, -margin), to: span.to < "9999" ? addDays(span.to, margin) : span.to };
}
