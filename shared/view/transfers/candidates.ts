import { compareText, groupBy } from "../../base/collections/group.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import type { Books } from "./books.ts";
import { amountFinder } from "./equal-amounts.ts";
import {
  couldBeLeg,
  FROM_SHAPE,
  isTelling,
  type Meeting,
  mayBeBetweenPeople,
  type PairEvidence,
  STRONG,
  weigh,
} from "./evidence.ts";
import { findExchanges } from "./exchanges.ts";
import { isWordedAsMove, type Leg, MAX_DAYS_APART, type Pair } from "./leg.ts";
import { feeOf, findLoosePairs, isBorneOut, isSuggestive } from "./loose-pairs.ts";
import { type Recurrence, recurrences, routeOf } from "./routes.ts";
import type { Wordings } from "./wordings.ts";

/** Two rows that may be one transfer. */
export interface Candidate<Row extends Leg> extends Pair<Row> {
  evidence: PairEvidence;
  weight: number;
  /** From the debit to the credit; negative when the credit was booked first. */
  days: number;
  /** The same for all pairs that are worded like this one. */
  route: string;
}

/** The pairs that the user has linked, and those that the user has said are apart. */
export interface Answers<Row extends Leg> {
  linked: Pair<Row>[];
  apart: Pair<Row>[];
}

type Met<Row extends Leg> = Meeting & Pair<Row> & { route: string };

const MAX_DAYS_APART_IN_DOUBT = 3;

/** Every pair of opposite amounts that is worth a link or a question, best first. `rows` are oldest first. */
export function findCandidates<Row extends Leg>(rows: readonly Row[], books: Books<Row>, answers: Answers<Row>) {
  const { wordings, mentionOf } = books;
  const legs = rows.filter(couldBeLeg);
  const pairs = findPairs(legs, books);
  const recurring = recurrences(pairs, wordings);
  const usual = [...recurring.keys(), ...answers.linked];
  const [tied, paid] = [new Set(usual.map(accountsOf)), new Set(usual.map(({ credit }) => credit.account))];
  const routesOf = (some: Pair<Row>[]) => new Set(some.map((pair) => routeOf(pair, wordings)));
  const [linkedRoutes, refusedRoutes] = [routesOf(answers.linked), routesOf(answers.apart)];
  const refused = new Set(answers.apart.map(idsOf));

  const meet = ({ debit, credit }: Pair<Row>, recurrence: Recurrence | undefined): Met<Row> => {
    const route = routeOf({ debit, credit }, wordings);
    return {
      debit,
      credit,
      route,
      wordings,
      mentions: [mentionOf(debit, credit.account), mentionOf(credit, debit.account)],
      recurrence,
      isLikeLinked: linkedRoutes.has(route) && !refusedRoutes.has(route),
      areAccountsTied: tied.has(accountsOf({ debit, credit })),
      hasUsualPayer: paid.has(credit.account),
    };
  };
  const exact = pairs.map((pair) => candidateOf(meet(pair, recurring.get(pair))));
  const isAnswered = (pair: Candidate<Row>) =>
    refused.has(idsOf(pair)) ||
    (refusedRoutes.has(pair.route) && (pair.weight < STRONG || FROM_SHAPE.includes(pair.evidence)));
  return [...exact, ...looseCandidates(legs, exact, wordings, meet)]
    .filter((pair) => (pair.weight >= STRONG || isWorthAsking(pair)) && !isAnswered(pair))
    .sort(byMerit);
}

function candidateOf<Row extends Leg>(meeting: Met<Row>): Candidate<Row> {
  const { debit, credit, route } = meeting;
  const { weight, evidence } = weigh(meeting);
  return { debit, credit, route, weight, evidence, days: daysBetween(debit.date, credit.date) };
}

/** The slow pairs and those with a fee, among the rows that no strong exact pair wants. */
function looseCandidates<Row extends Leg>(
  legs: readonly Row[],
  exact: Candidate<Row>[],
  wordings: Wordings<Row>,
  meet: (pair: Pair<Row>, recurrence: Recurrence | undefined) => Met<Row>,
): Candidate<Row>[] {
  const wanted = new Set(exact.flatMap(({ debit, credit, weight }) => (weight >= STRONG ? [debit, credit] : [])));
  const loose = findLoosePairs(legs.filter((leg) => !wanted.has(leg)));
  if (loose.length === 0) return [];
  const all = [...exact, ...loose].sort((a, b) => compareText(a.debit.date, b.debit.date));
  const recurring = recurrences(all, wordings);
  const byRoute = groupBy(all, (pair) => routeOf(pair, wordings));
  return loose.flatMap((pair) => {
    const meeting = meet(pair, recurring.get(pair));
    const candidate = candidateOf(meeting);
    if (feeOf(pair) > 0) candidate.evidence = "less_fee";
    if (isBorneOut(meeting, byRoute.get(meeting.route) ?? [])) return candidate;
    return isSuggestive(meeting) ? { ...candidate, weight: Math.min(candidate.weight, STRONG - 1) } : [];
  });
}

function findPairs<Row extends Leg>(legs: readonly Row[], { rates, mentionOf }: Books<Row>): Pair<Row>[] {
  const credits = legs.filter(({ amountMinor }) => amountMinor > 0);
  const creditsOf = amountFinder(credits, MAX_DAYS_APART, MAX_DAYS_APART);
  const pairs: Pair<Row>[] = [];
  for (const debit of legs) for (const credit of creditsOf(-debit.amountMinor, debit)) pairs.push({ debit, credit });
  return [...pairs, ...findExchanges(legs, rates, mentionOf)].filter(
    ({ debit, credit }) => debit.account !== credit.account,
  );
}

function isWorthAsking(pair: Candidate<Leg>): boolean {
  const { debit, credit, weight, days } = pair;
  // At some rate, many sums agree.
  const least = debit.currency === credit.currency ? 0 : 1;
  const isSameDay = least === 0 && days >= 0 && days <= 1 && Number.isFinite(weight) && mayBeBetweenPeople(pair);
  if ((weight < least && !isSameDay) || Math.abs(days) > MAX_DAYS_APART_IN_DOUBT) return false;
  return isTelling(pair) || (isWordedAsMove(debit) && isWordedAsMove(credit));
}

// Ties fall to the texts and not to the ids, which depend on the order of the imports.
function byMerit(a: Candidate<Leg>, b: Candidate<Leg>): number {
  return (
    b.weight - a.weight ||
    Math.abs(a.days) - Math.abs(b.days) ||
    b.days - a.days ||
    compareText(a.debit.date, b.debit.date) ||
    compareText(a.debit.description, b.debit.description) ||
    compareText(a.credit.description, b.credit.description)
  );
}

function idsOf({ debit, credit }: Pair): string {
  return `${debit.id} ${credit.id}`;
}

function accountsOf({ debit, credit }: Pair): string {
  return [debit.accountId, credit.accountId].sort().join();
}
