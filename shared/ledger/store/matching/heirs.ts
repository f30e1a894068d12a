import { compareText } from "../../../base/collections/group.ts";
import { addDays } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import type { HeldRow } from "../held-rows.ts";
import { compareAge, type Export } from "../import-record.ts";
import type { RowFacts } from "../row-facts.ts";
import { DAYS_TO_POST, MOST_DAYS_APART } from "./habits.ts";
import { ALIKE, SAME_MERCHANT, textComparer } from "./likeness.ts";
import { Pairing } from "./pairing.ts";

// Any later, and it could be next month's bill.
const LATEST_DAYS = 27;

interface Rule {
  days: [least: number, most: number];
  /** `share` is the booked amount over the pending one. */
  fits(share: number, likeness: number): boolean;
}

const RULES: Rule[] = [
  // A hotel's hold, or an order that ships late.
  { days: [-MOST_DAYS_APART, LATEST_DAYS], fits: (share, likeness) => share === 1 && likeness >= ALIKE },
  // A pump's hold of 1.00, or a large tip.
  { days: [0, DAYS_TO_POST], fits: (share, likeness) => share > 0 && likeness >= SAME_MERCHANT },
  // A text that the bank writes anew on booking.
  { days: [0, DAYS_TO_POST], fits: (share) => share === 1 },
  { days: [0, LATEST_DAYS], fits: (share, likeness) => share >= 0.5 && share <= 2 && likeness >= SAME_MERCHANT },
];

/** The pending rows with edits of the user's that a newer export no longer lists, though it covers their day. */
export function orphansOf(source: Export, held: readonly HeldRow[], matched: Iterable<HeldRow>): HeldRow[] {
  const edited = held.filter(({ awaitsTwin }) => awaitsTwin);
  const shown = new Set(edited.length > 0 ? matched : []);
  return edited.filter(
    (row) =>
      !shown.has(row) &&
      row.facts.date <= (source.summary.until ?? "") &&
      row.sightings.every((seen) => compareAge(source, seen.source) > 0),
  );
}

/**
 * For edited pending rows that are gone with no sure twin, the new row that each most likely became. No total rests on
 * this, only where the edits go, so the evidence may be weaker. But no other row, new or `known`, may fit as well.
 */
export function findHeirs(
  orphans: readonly HeldRow[],
  fresh: readonly RowFacts[],
  known: readonly HeldRow[],
): Map<RowFacts, HeldRow> {
  const heirs = new Map<RowFacts, HeldRow>();
  if (orphans.length === 0) return heirs;
  const { likeness } = textComparer();
  const booked = [...fresh, ...known.map(({ facts }) => facts)]
    .filter(({ pending }) => !pending)
    .sort((a, b) => compareText(a.date, b.date));
  const [free, waiting] = [new Set(fresh), new Set(orphans)];
  for (const { days, fits } of RULES) {
    for (const orphan of waiting) {
      const { date, amountMinor, currency, description } = orphan.facts;
      const [heir, rival] = within(booked, { from: addDays(date, days[0]), to: addDays(date, days[1]) }).filter(
        (row) =>
          row.currency === currency && fits(row.amountMinor / amountMinor, likeness(row.description, description)),
      );
      if (!heir || rival || !free.delete(heir)) continue;
      heirs.set(heir, orphan);
      waiting.delete(orphan);
    }
  }
  return heirs;
}

/** For pending rows that are gone, the booked rows that the bank had been listing beside them. */
export function lateTwins(source: Export, gone: readonly HeldRow[], booked: readonly RowFacts[]) {
  const { likeness } = textComparer();
  const pairing = new Pairing(source, gone.length > 0 ? booked : [], gone);
  pairing.run({
    keyOf: ({ facts }) => facts.amountMinor,
    gap: [0, MOST_DAYS_APART],
    score: ({ facts }, held) =>
      Number(held.facts.pending && likeness(facts.description, held.facts.description) >= ALIKE),
  });
  return pairing.matches;
}
