import { compareAge } from "../import-record.ts";
import { DAYS_TO_POST, MOST_DAYS_APART } from "./habits.ts";
import { ALIKE, SAME_MERCHANT, type TextComparer } from "./likeness.ts";
import type { Candidate, Incoming, Round } from "./pairing.ts";
import { isTelling } from "./same-row.ts";

// A tip raises a charge. An exchange rate or an item out of stock moves it either way.
const POSTED_SHARE = { least: 0.8, most: 1.5 };

type Rule = (pending: Incoming, posted: Incoming) => number;

/** The rounds that pair a pending charge with the row that it became, whichever of the two is held. */
export function postedTwinRounds(texts: TextComparer): Round[] {
  const likeness: Rule = (a, b) => texts.likeness(a.facts.description, b.facts.description);

  const sameReference: Rule = ({ facts: pending }, { facts: posted }) =>
    Number(isTelling(pending.reference) && pending.reference === posted.reference);

  const sameAmount: Rule = (pending, posted) =>
    Number(pending.facts.amountMinor === posted.facts.amountMinor && likeness(pending, posted) >= ALIKE);

  const withTip: Rule = (pending, posted) => {
    const share = posted.facts.amountMinor / pending.facts.amountMinor;
    const isClose = share >= POSTED_SHARE.least && share <= POSTED_SHARE.most;
    if (!isClose || likeness(pending, posted) < SAME_MERCHANT) return 0;
    return (share > 1 ? 2 : 1) - Math.abs(share - 1);
  };

  // Some banks book a charge on its purchase date, before the day on which they listed it as pending.
  const backdated: Rule = (pending, posted) =>
    compareAge(posted.source, pending.source) > 0 ? sameAmount(pending, posted) : 0;

  return [
    ...bothWays(sameReference, [0, DAYS_TO_POST]),
    ...bothWays(sameAmount, [0, DAYS_TO_POST]),
    ...bothWays(withTip, [0, DAYS_TO_POST]),
    ...bothWays(backdated, [-MOST_DAYS_APART, -1]),
  ];
}

function bothWays(rule: Rule, [least, most]: Round["gap"]): Round[] {
  // What was booked before the pending charge's own export was made is another purchase.
  const score: Rule = (pending, posted) => {
    const couldFollow = (posted.source.summary.last ?? "") >= (pending.source.summary.last ?? "");
    const value = couldFollow ? rule(pending, posted) : 0;
    return value > 0 ? value - Math.abs(posted.day - pending.day) / 1000 : 0;
  };
  return [
    { keyOf: directionIfHeldIs("pending"), gap: [least, most], score: (row, held) => score(held, row) },
    { keyOf: directionIfHeldIs("posted"), gap: [-most, -least], score },
  ];
}

function directionIfHeldIs(state: "pending" | "posted"): Round["keyOf"] {
  const heldIsPending = state === "pending";
  return (side: Incoming | Candidate) => {
    // A held row that has been seen in both states has found its twin already.
    const takesPart =
      "row" in side
        ? side.row.sightings.every(({ facts }) => facts.pending === heldIsPending)
        : side.facts.pending !== heldIsPending;
    return takesPart ? Math.sign(side.facts.amountMinor) : null;
  };
}
