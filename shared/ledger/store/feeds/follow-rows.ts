import { addDays, earlierOf } from "../../../base/dates/dates.ts";
import { spanOf } from "../../../base/dates/periods.ts";
import type { HeldRow } from "../held-rows.ts";
import type { Export } from "../import-record.ts";
import { DAYS_TO_POST, MOST_DAYS_APART } from "../matching/habits.ts";
import { findHeirs } from "../matching/heirs.ts";
import { ALIKE, type TextComparer, textComparer } from "../matching/likeness.ts";
import { type Incoming, Pairing, type Round } from "../matching/pairing.ts";
import { postedTwinRounds } from "../matching/posted-twin.ts";
import { byAmount, NEAR } from "../matching/same-row.ts";
import type { RowFacts } from "../row-facts.ts";
import { type Feed, LONGEST_HOLD_DAYS } from "./feed.ts";

/** A row of a feed, with the id of the pending row that it says it was. */
export type Arrival = RowFacts & { replaces?: string };

/**
 * Finds each row of a feed among the `earlier` rows of the same link and those that the bank has `withdrawn`.
 * `same` holds the pairs, and `gone` the earlier rows that the bank has now taken back.
 */
export function followRows(
  feed: Feed,
  source: Export,
  rows: readonly Arrival[],
  earlier: readonly HeldRow[],
  withdrawn: readonly HeldRow[],
) {
  const all = [...earlier, ...withdrawn];
  const byId = feed.hasLastingIds ? pairById(rows, all) : new Map<RowFacts, HeldRow>();
  const { mayBeUnchanged, mayHaveChanged, isGone } = readSilence(feed, rows);
  const hidden = new Set(withdrawn);
  const taken = new Set(byId.values());
  const pairing = new Pairing(
    source,
    rows.filter((row) => !byId.has(row)),
    all.filter((row) => !taken.has(row) && (hidden.has(row) || mayBeUnchanged(row.facts))),
  );
  const texts = textComparer();
  for (const round of UNCHANGED) pairing.run(round);
  for (const round of changedRounds(texts)) {
    // A booked row never turns pending again.
    const score: Round["score"] = (row, held) =>
      mayHaveChanged(held.facts) && (held.facts.pending || !row.facts.pending) ? round.score(row, held) : 0;
    pairing.run({ ...round, score });
  }
  // A long hold that goes in the very sync that brings its charge has posted, however late.
  pairing.run({
    keyOf: ({ facts }) => facts.amountMinor,
    gap: [DAYS_TO_POST, LONGEST_HOLD_DAYS],
    score: ({ facts }, held) => {
      const hasPosted = held.facts.pending && !facts.pending && !hidden.has(held.row) && isGone(held.facts);
      return Number(hasPosted && texts.likeness(facts.description, held.facts.description) >= ALIKE);
    },
  });
  const same = new Map([...byId, ...pairing.matches]);
  const followed = new Set(same.values());
  const orphans = all.filter((row) => row.awaitsTwin && !followed.has(row) && (hidden.has(row) || isGone(row.facts)));
  const fresh = rows.filter((row) => !same.has(row));
  for (const [row, orphan] of findHeirs(orphans, fresh, earlier)) same.set(row, orphan);
  const found = new Set(same.values());
  return { same, gone: earlier.filter((row) => !found.has(row) && isGone(row.facts)) };
}

function pairById(rows: readonly Arrival[], held: readonly HeldRow[]): Map<RowFacts, HeldRow> {
  const free = new Map(held.map((row) => [row.facts.reference, row]));
  const pairs = new Map<RowFacts, HeldRow>();
  for (const row of rows) {
    const id = [row.reference, row.replaces].find((each) => each && free.has(each));
    if (!id) continue;
    pairs.set(row, free.get(id) as HeldRow);
    free.delete(id);
  }
  return pairs;
}

type Test = (facts: RowFacts) => boolean;

/** What a feed says of an earlier row by not listing its id: it may be there unchanged or changed, or it is gone. */
export function readSilence(
  { extent, hasLastingIds, asOf }: Feed,
  rows: readonly Pick<Arrival, "date" | "pending" | "replaces">[],
): Record<"mayBeUnchanged" | "mayHaveChanged" | "isGone", Test> {
  if (extent.kind === "partial")
    return { mayBeUnchanged: () => true, mayHaveChanged: ({ pending }) => pending, isGone: () => false };
  if (extent.kind === "changes") {
    const replaced = new Set(rows.map(({ replaces }) => replaces));
    const isGone: Test = ({ reference }) => extent.removed.has(reference ?? "") || replaced.has(reference ?? "");
    return { mayBeUnchanged: (facts) => !hasLastingIds || isGone(facts), mayHaveChanged: () => true, isGone };
  }
  // Banks cut a window by either date, and some give less than was asked for, or nothing at all. So a booked row
  // is missed only if it lies well inside the window, and the bank shows an older one.
  const start = extent.from ? addDays(extent.from, MOST_DAYS_APART) : "";
  const oldest = spanOf(rows.filter(({ pending }) => !pending).map(({ date }) => date))?.from;
  const isInside: Test = ({ date, otherDate }) => earlierOf(date, otherDate ?? date) >= start;
  const isServed: Test = ({ date }) =>
    oldest !== undefined && date > oldest && !extent.unserved?.some(({ from, to }) => from <= date && date <= to);
  const isReleased: Test = ({ date }) => !extent.omitsHolds || date < addDays(asOf, -LONGEST_HOLD_DAYS);
  return {
    mayBeUnchanged: () => true,
    mayHaveChanged: (facts) => facts.pending || isInside(facts),
    isGone: (facts) => (facts.pending ? isReleased(facts) : isInside(facts) && isServed(facts)),
  };
}

const contentOf = ({ facts }: Incoming) => `${facts.pending} ${facts.amountMinor} ${facts.description}`;

// Content comes before ids, which some banks make from a row's position. Equal rows pair one by one.
const UNCHANGED: Round[] = [
  { keyOf: (side) => `${contentOf(side)} ${side.facts.reference}`, gap: [0, 0], score: () => 1 },
  { keyOf: contentOf, gap: [0, 0], score: () => 1 },
];

function changedRounds(texts: TextComparer): Round[] {
  const isAlike = (a: Incoming, b: Incoming) => texts.likeness(a.facts.description, b.facts.description) >= ALIKE;
  const nearest = (a: Incoming, b: Incoming) => 1 / (1 + Math.abs(a.day - b.day));

  return [
    {
      keyOf: ({ facts }) => facts.reference,
      gap: [-MOST_DAYS_APART, DAYS_TO_POST],
      score: (row, held) => Number(row.facts.amountMinor === held.facts.amountMinor || isAlike(row, held)),
    },
    { keyOf: byAmount, gap: NEAR, score: (row, held) => (isAlike(row, held) ? nearest(row, held) : 0) },
    // These also pair by id alone, which a position would fool.
    ...postedTwinRounds(texts).map(
      (round): Round => ({ ...round, score: (row, held) => (isAlike(row, held) ? round.score(row, held) : 0) }),
    ),
    { keyOf: ({ facts }) => facts.amountMinor, gap: [0, 0], score: () => 1 },
    { keyOf: ({ facts }) => `${facts.pending} ${facts.description}`, gap: [0, 0], score: () => 1 },
  ];
}
