import { groupBy } from "../../base/collections/group.ts";
import type { Books } from "./books.ts";
import { type Answers, type Candidate, findCandidates } from "./candidates.ts";
import { type PairEvidence, STRONG } from "./evidence.ts";
import type { Leg, Pair } from "./leg.ts";

/** A transfer between two of the household's accounts. */
export interface Link<Row extends Leg> extends Pair<Row> {
  evidence: PairEvidence | "by_hand";
}

/** A pair for the user to settle: its evidence is weak, or another row fits as well. */
export interface DoubtfulPair<Row extends Leg> extends Pair<Row> {
  cause: "weak_evidence" | "rivals";
  /** The same for all pairs that one answer settles. */
  route: string;
}

/** Pairs rows, given oldest first: the user's own links, then each strong pair that has no rival. */
export function matchPairs<Row extends Leg>(rows: readonly Row[], books: Books<Row>) {
  const links: Link<Row>[] = [];
  const taken = new Set<Row>();
  const isFree = ({ debit, credit }: Pair<Row>) => !taken.has(debit) && !taken.has(credit);
  const take = (link: Link<Row>) => {
    links.push(link);
    taken.add(link.debit).add(link.credit);
  };

  const answers = answersAmong(rows, books);
  for (const pair of answers.linked) if (isFree(pair)) take({ ...pair, evidence: "by_hand" });

  const candidates = findCandidates(rows, books, answers);
  const strong = candidates.filter(({ weight }) => weight >= STRONG);
  const hasRival = rivalFinder(strong, isFree);
  const contested = new Set<Row>();
  for (const candidate of strong) {
    const { debit, credit } = candidate;
    if (!isFree(candidate)) continue;
    // A row that two pairs fit equally well does not go to a third that fits less.
    if (contested.has(debit) || contested.has(credit) || hasRival(candidate)) contested.add(debit).add(credit);
    else take(candidate);
  }

  const doubts = candidates.filter(isFree).map(({ debit, credit, weight, route }): DoubtfulPair<Row> => {
    return { debit, credit, route, cause: weight < STRONG ? "weak_evidence" : "rivals" };
  });
  return { links, doubts };
}

function answersAmong<Row extends Leg>(rows: readonly Row[], { ledger }: Books<Row>): Answers<Row> {
  const decided = ledger.transferDecisions;
  const ids = new Set(decided.flatMap(({ outId, inId }) => [outId, inId]));
  const byId = new Map(rows.filter(({ id }) => ids.has(id)).map((row) => [row.id, row]));
  const pairs = (areLinked: boolean) =>
    decided.flatMap(({ outId, inId, linked }) => {
      const [debit, credit] = [byId.get(outId), byId.get(inId)];
      return debit && credit && linked === areLinked ? { debit, credit } : [];
    });
  return { linked: pairs(true), apart: pairs(false) };
}

/** Tests a pair for a rival: a row that fits one leg as well, differs from the other leg, and fits nothing else. */
function rivalFinder<Row extends Leg>(candidates: Candidate<Row>[], isFree: (pair: Pair<Row>) => boolean) {
  const bySide = {
    debit: groupBy(candidates, ({ debit }) => debit),
    credit: groupBy(candidates, ({ credit }) => credit),
  };
  const othersOf = (candidate: Candidate<Row>, side: keyof Pair) =>
    (bySide[side].get(candidate[side]) ?? []).filter((other) => other !== candidate && isFree(other));

  const isContested = (candidate: Candidate<Row>, shared: keyof Pair, far: keyof Pair) =>
    othersOf(candidate, shared).some(
      (other) =>
        other.weight >= candidate.weight && !areTwins(other[far], candidate[far]) && othersOf(other, far).length === 0,
    );
  return (candidate: Candidate<Row>) =>
    isContested(candidate, "debit", "credit") || isContested(candidate, "credit", "debit");
}

// Whichever of two twins is linked, the totals are the same.
function areTwins(a: Leg, b: Leg): boolean {
  return a.account === b.account && a.merchant.key === b.merchant.key;
}
