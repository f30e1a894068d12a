import { compareText } from "../collections/group.ts";
import { daysBetween } from "../dates/dates.ts";
import type { Books } from "./books.ts";
import { amountFinder } from "./equal-amounts.ts";
import { couldBeLeg, FROM_SHAPE, isTelling, mayBeBetweenPeople, type PairEvidence, STRONG, weigh } from "./evidence.ts";
import { findExchanges } from "./exchanges.ts";
import { isWordedAsMove, type Leg, MAX_DAYS_APART, type Pair } from "./leg.ts";
import { recurrences, routeOf } from "./routes.ts";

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

const MAX_DAYS_APART_IN_DOUBT = 3;

/** Every pair of opposite amounts that is worth a link or a question, best first. `rows` are oldest first. */
export function findCandidates<Row extends Leg>(rows: readonly Row[], books: Books<Row>, answers: Answers<Row>) {
  const { wordings, mentionOf } = books;
  const pairs = findPairs(rows.filter(couldBeLeg), books);
  const recurring = recurrences(pairs, wordings);
  const usual = [...recurring.keys(), ...answers.linked];
  const [tied, paid] = [new Set(usual.map(accountsOf)), new Set(usual.map(({ credit }) => credit.account))];
  const routesOf = (some: Pair<Row>[]) => new Set(some.map((pair) => routeOf(pair, wordings)));
  const [linkedRoutes, refusedRoutes] = [routesOf(answers.linked), routesOf(answers.apart)];
  const refused = new Set(answers.apart.map(idsOf));

  const weighed = pairs.map((pair): Candidate<Row> => {
    const { debit, credit } = pair;
    const route = routeOf(pair, wordings);
    const { weight, evidence } = weigh({
      debit,
      credit,
      wordings,
      mentions: [mentionOf(debit, credit.account), mentionOf(credit, debit.account)],
      recurrence: recurring.get(pair),
      isLikeLinked: linkedRoutes.has(route) && !refusedRoutes.has(route),
      areAccountsTied: tied.has(accountsOf(pair)),
      hasUsualPayer: paid.has(credit.account),
    });
    return { debit, credit, route, weight, evidence, days: daysBetween(debit.date, credit.date) };
  });
  const isAnswered = (pair: Candidate<Row>) =>
    refused.has(idsOf(pair)) ||
    (refusedRoutes.has(pair.route) && (pair.weight < STRONG || FROM_SHAPE.includes(pair.evidence)));
  return weighed.filter((pair) => (pair.weight >= STRONG || isWorthAsking(pair)) && !isAnswered(pair)).sort(byMerit);
}

function findPairs<Row extends Leg>(legs: readonly Row[], { rates, mentionOf }: Books<Row>): Pair<Row>[] {
  const creditsOf = amountFinder(
    legs.filter(({ amountMinor }) => amountMinor > 0),
    MAX_DAYS_APART,
    MAX_DAYS_APART,
  );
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
