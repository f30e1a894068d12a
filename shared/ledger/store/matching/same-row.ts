import { dayNumber } from "../../../base/dates/dates.ts";
import { compareAge } from "../import-record.ts";
import type { AreDistinct } from "./distinct.ts";
import { DAYS_TO_POST, exportsMeet, fallsIn, learnHabits, MOST_DAYS_APART } from "./habits.ts";
import { ALIKE, type TextComparer } from "./likeness.ts";
import type { Candidate, Incoming, Pairing, Round } from "./pairing.ts";

/** The days by which two versions of one row may differ. */
export const NEAR: Round["gap"] = [-MOST_DAYS_APART, MOST_DAYS_APART];

/** The key under which rows of one amount pair, both booked or both pending. */
export const byAmount = ({ facts }: Incoming) => `${facts.pending} ${facts.amountMinor}`;

/** The rounds that find a row again in another export, both booked or both pending, surest first. */
export function sameRowRounds(pairing: Pairing, texts: TextComparer, areDistinct: AreDistinct): Round[] {
  const { habitsWith, hasNoRival } = learnHabits(pairing, texts, areDistinct);
  const likeness = (a: Incoming, b: Incoming) => texts.likeness(a.facts.description, b.facts.description);

  const byText = (side: Incoming) => `${byAmount(side)} ${side.facts.description}`;
  const byReference = (side: Incoming) =>
    isTelling(side.facts.reference) ? `${byAmount(side)} ${side.facts.reference}` : null;

  // When one export runs a day behind the other, today's coffee in one is yesterday's in the other.
  const datedAlike = (_: Incoming, held: Candidate) => Number(habitsWith(held.source).usual === 0);

  const sameReference = (row: Incoming, held: Candidate) => {
    const gap = Math.abs(row.day - held.day);
    const isNear = gap === 0 || (gap <= MOST_DAYS_APART && hasNoRival(row));
    return isNear || hasMoved(row, held) ? 1 / (1 + gap) : 0;
  };

  const followsHabit = (row: Incoming, held: Candidate) => {
    const { least, usual, most } = habitsWith(held.source);
    const gap = row.day - held.day;
    if (row.facts.pending) return gap === 0;
    if (gap < least || gap > most) return false;
    const [ownStart, heldStart] = [firstDayOf(row), firstDayOf(held)];
    const startTogether = least <= ownStart - heldStart && ownStart - heldStart <= most;
    // A row from before the later export starts has no twin there, and would take its neighbour's.
    return startTogether || Math.min(row.day, held.day + usual) >= Math.max(ownStart, heldStart + usual);
  };

  const mayBeRedated = (row: Incoming, held: Candidate) => {
    const { shared, reworded, usual } = habitsWith(held.source);
    const wordedApart = !texts.sameWording(row.facts.description, held.facts.description);
    if (row.day === held.day || (sharesPurchaseDate(row, held) && hasNoRival(row))) return true;
    if (hasMoved(row, held) && (shared > 0 || wordedApart)) return true;
    const mayDiffer = reworded || wordedApart || row.source.format !== held.source.format;
    return exportsMeet(row, held) && (usual !== 0 || (mayDiffer && hasNoRival(row)));
  };

  // With nothing in common in the texts, only the other export's silence speaks: it covers the day, yet lacks the row.
  const mayBeRenamed = (row: Incoming, held: Candidate) => {
    const { reworded, shared } = habitsWith(held.source);
    if (reworded) return followsHabit(row, held) || hasMoved(row, held) || (exportsMeet(row, held) && hasNoRival(row));
    if (row.day !== held.day) return false;
    return hasMoved(row, held) && (shared > 0 || row.source.format !== held.source.format);
  };

  const alikeAnd = (least: number, allows: typeof followsHabit, nearestFirst: boolean): Round => ({
    keyOf: byAmount,
    gap: NEAR,
    score: (row, held) => {
      if (!allows(row, held)) return 0;
      const value = likeness(row, held);
      if (value < least) return 0;
      return nearestFirst ? 1 + value - Math.abs(row.day - held.day - habitsWith(held.source).usual) / 100 : 1;
    },
  });

  return [
    { keyOf: (side) => `${byText(side)} ${side.facts.reference}`, gap: [0, 0], score: datedAlike },
    { keyOf: byText, gap: [0, 0], score: datedAlike },
    { keyOf: byReference, gap: [-DAYS_TO_POST, DAYS_TO_POST], score: sameReference },
    alikeAnd(ALIKE, (row, held) => !datedAlike(row, held) && sharesPurchaseDate(row, held), true),
    alikeAnd(1, followsHabit, false),
    alikeAnd(ALIKE, followsHabit, false),
    alikeAnd(1, mayBeRedated, true),
    alikeAnd(ALIKE, mayBeRedated, true),
    alikeAnd(0, mayBeRenamed, true),
  ];
}

/** Whether a reference can name one transaction. Some banks just number the rows of each file from 1. */
export function isTelling(reference: string | null): boolean {
  return reference !== null && /\d/.test(reference) && reference.replace(/^0+/, "").length >= 5;
}

// The newer export would have shown the older one's row on its own day. Its first day does not count: it may be partial.
function hasMoved(a: Incoming, b: Incoming): boolean {
  const age = compareAge(a.source, b.source);
  const isMissed = (older: Incoming, { source }: Incoming) =>
    fallsIn(older, source) && older.facts.date !== source.summary.first;
  return (age < 0 || isMissed(b, a)) && (age > 0 || isMissed(a, b));
}

// One export gives both dates and the other only the purchase date. Where both give two, both must agree.
function sharesPurchaseDate({ facts: a }: Incoming, { facts: b }: Incoming): boolean {
  if (a.otherDate && b.otherDate) return a.otherDate === b.date && b.otherDate === a.date;
  return a.otherDate === b.date || b.otherDate === a.date;
}

function firstDayOf({ source, facts }: Incoming): number {
  return dayNumber(source.summary.first ?? facts.date);
}
