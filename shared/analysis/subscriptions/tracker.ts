import { compareText } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { earlierOf, type IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { after, months } from "./cancellation/span.ts";
import type { Decision } from "./debits.ts";
import { isSameSubject, type Subject, subjectOf } from "./target.ts";
import { type Check, endsPayments, isAtPrice, verify } from "./verify.ts";

/** A decision on a subscription, with what the bank's debits say of it and what it has saved. */
export interface TrackedDecision extends Decision, Check {
  subject: Subject | null;
  /** A later decision took its place, so it saves no more and raises no alarm. */
  superseded: boolean;
  monthlySavingMinor: Minor;
  /** Zero unless verified. */
  monthsSaved: number;
  realisedMinor: Minor;
}

type Placed = Decision & { subject: Subject | null };

const NOT_CONFIRMED: Check = { verdict: "not_applicable", reason: "not_confirmed", evidence: [] };

/** The confirmed and the proposed decisions, latest effective date first. */
export const decisionsOf = oncePer((view: HouseholdView): TrackedDecision[] => {
  const placed = view.ledger.subscriptionDecisions
    .filter(({ state }) => state !== "rejected")
    .map((decision) => ({ ...decision, subject: subjectOf(view, decision) }))
    .sort((a, b) => compareText(a.effectiveOn, b.effectiveOn) || a.id - b.id);
  return placed
    .map((decision, index) => {
      const isNext = (later: Placed) => later.state === "confirmed" && isSameSubject(later.subject, decision.subject);
      return track(view, decision, decision.state === "confirmed" ? placed.slice(index + 1).find(isNext) : undefined);
    })
    .reverse();
});

/** The decisions in force that the bank's debits contradict, such as "cancelled, and still charged". */
export function contradictedDecisions(view: HouseholdView): TrackedDecision[] {
  return decisionsOf(view).filter(({ verdict, superseded }) => verdict === "contradicted" && !superseded);
}

function track(view: HouseholdView, decision: Placed, next: Placed | undefined): TrackedDecision {
  const check =
    decision.state === "confirmed" ? verify(view, decision, decision.subject, next?.effectiveOn) : NOT_CONFIRMED;
  // A lower price goes on saving under a decision that starts from it: 20 to 15 to 0 saves 20 in all.
  const isBuiltOn =
    next && check.saves && !endsPayments(decision.decision) && isAtPrice(next.beforeMinor, decision.afterMinor);
  const endedOn = next && !isBuiltOn && next.effectiveOn <= view.today ? next.effectiveOn : null;
  const { saves } = check;
  const monthsSaved = saves ? wholeMonths(saves.from, earlierOf(endedOn ?? saves.to, saves.to)) : 0;
  const monthlySavingMinor = decision.beforeMinor - decision.afterMinor;
  const realisedMinor = monthsSaved > 0 ? monthlySavingMinor * monthsSaved : 0;
  return { ...decision, ...check, superseded: endedOn !== null, monthlySavingMinor, monthsSaved, realisedMinor };
}

function wholeMonths(from: IsoDate, to: IsoDate): number {
  let count = 0;
  while (after(from, months(count + 1)) <= to) count++;
  return count;
}
