import { groupBy } from "../../../base/collections/group.ts";
import type { Export } from "../import-record.ts";
import type { AreDistinct } from "./distinct.ts";
import type { TextComparer } from "./likeness.ts";
import { ALIKE } from "./likeness.ts";
import { type Candidate, type Incoming, indexByDay, type Pairing } from "./pairing.ts";

/** A pending charge posts within this many days, or not at all. */
export const DAYS_TO_POST = 10;

/** Two exports date one transaction at most this many days apart. */
export const MOST_DAYS_APART = 3;

/** How the export being matched differs from an earlier one, as the rows that they plainly share show. */
interface Habits {
  /** How many rows they plainly share. */
  shared: number;
  /** Whether they word the same transactions differently. */
  reworded: boolean;
  /** By how many days the new export's dates follow: at least, usually and at most. */
  least: number;
  usual: number;
  most: number;
}

const NO_EVIDENCE: Habits = { shared: 0, reworded: false, least: 0, usual: 0, most: 0 };

interface Anchor {
  incoming: Incoming;
  candidate: Candidate;
}

/**
 * Learns how two exports differ in dates and wording, from the amounts that occur once on each side within a few days.
 * Those pair beyond doubt, and show how to pair a daily coffee, which could go with any of its neighbours.
 */
export function learnHabits({ incoming, candidates }: Pairing, texts: TextComparer, areDistinct: AreDistinct) {
  const amountOf = ({ facts }: Incoming) => (facts.pending ? null : facts.amountMinor);
  const findIncoming = indexByDay(incoming, amountOf);
  const findHeld = indexByDay(candidates, amountOf);

  /** The versions of the one held row that has this amount around this day, if neither side has another. */
  const soleMatch = (side: Incoming): Candidate[] => {
    let near: Candidate[] = [];
    for (let gap = -MOST_DAYS_APART; gap <= MOST_DAYS_APART; gap++) {
      if (findIncoming(side.day + gap, side.facts.amountMinor).length > Number(gap === 0)) return [];
      const found = findHeld(side.day + gap, side.facts.amountMinor);
      if (found.length > 0) near = near.concat(found);
    }
    return near.every(({ row }) => row === near[0]?.row) ? near : [];
  };

  const anchors = incoming
    .filter(({ facts }) => !facts.pending)
    .flatMap((side) => soleMatch(side).map((candidate) => ({ incoming: side, candidate })))
    .filter(({ incoming, candidate }) => exportsMeet(incoming, candidate) && !areDistinct(incoming, candidate));
  const bySource = groupBy(anchors, ({ candidate }) => candidate.source);
  const habits = new Map([...bySource].map(([source, own]) => [source, habitsOf(own, texts)]));
  return {
    habitsWith: (source: Export) => habits.get(source) ?? NO_EVIDENCE,
    hasNoRival: (side: Incoming) => soleMatch(side).length > 0,
  };
}

/** Whether either row falls among the days of the other's export. Exports that only follow each other share no row. */
export function exportsMeet(a: Incoming, b: Incoming): boolean {
  return fallsIn(a, b.source) || fallsIn(b, a.source);
}

/** Whether a row falls between an export's first and last rows. A stated period is often wider than the truth. */
export function fallsIn({ facts }: Incoming, { summary }: Export): boolean {
  return summary.first !== null && summary.first <= facts.date && facts.date <= (summary.until ?? "");
}

function habitsOf(anchors: Anchor[], { sameWording, likeness }: TextComparer): Habits {
  const textsOf = ({ incoming, candidate }: Anchor) =>
    [incoming.facts.description, candidate.facts.description] as const;
  const alike = anchors.filter((anchor) => likeness(...textsOf(anchor)) >= ALIKE);
  const differing = anchors.filter((anchor) => !sameWording(...textsOf(anchor))).length;
  // One pair may be chance, and so may several of one amount.
  const amounts = new Set(anchors.map(({ incoming }) => incoming.facts.amountMinor));
  if (amounts.size < 2) return NO_EVIDENCE;

  const reworded = differing * 2 > anchors.length && (alike.length > 0 || amounts.size > 2);
  const sure = reworded ? anchors : alike;
  const gaps = sure.map(({ incoming, candidate }) => incoming.day - candidate.day).sort((a, b) => a - b);
  const middle = gaps.slice((gaps.length - 1) >> 1, (gaps.length >> 1) + 1);
  const [usual = 0] = middle.sort((a, b) => Math.abs(a) - Math.abs(b));
  // Between exports of one kind, a stray gap is another visit to the same shop, and no habit.
  if (!reworded && usual === 0) return { ...NO_EVIDENCE, shared: sure.length };
  return { shared: sure.length, reworded, least: gaps[0] ?? 0, usual, most: gaps.at(-1) ?? 0 };
}
