import { compareText, groupBy } from "../../base/collections/group.ts";
import { addDays, dayNumber, daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import { roundHalfAway } from "../../base/money/amount.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { type Adjustments, adjustedEvents, extraSpending } from "./adjustments.ts";
import type { AccountBasis, Basis } from "./basis.ts";
import type { Card } from "./cards/cards.ts";
import { type CardStatement, statementsOf } from "./cards/statements.ts";
import { type CashEvent, placed } from "./events.ts";
import { afterLikeDays, type Round, STRETCH } from "./like-days.ts";

/** How to forecast the money of an account that follows no schedule. */
export interface Method {
  /** Whether everyday spending follows the week and the pay cycle, or is flat. */
  shaped: boolean;
  /** The share of the answer that comes from like days of each round. The rest is everyday spending alone. */
  likeDays: { round: Round; weight: number }[];
}

/** An account's money as signed running totals, one for each day from its `start`. */
export interface Run {
  scheduled: number[];
  everyday: number[];
  /** What like days add to everyday spending: irregular income, and the pull towards the usual balance. */
  irregular: number[];
}

const GRACE_DAYS = 3;

/**
 * Works out each account's flows day by day up to `end`, card statements included. The irregular part is always that of
 * the plain forecast, or its pull towards the usual balance would hide some of a what-if's effect.
 */
export function simulate(
  basis: Basis,
  scheduled: CashEvent[],
  end: IsoDate,
  methodOf: (account: Account) => Method,
  adjustments?: Adjustments,
): { events: CashEvent[]; runs: Map<Account, Run> } {
  const play = (events: CashEvent[], changes: Adjustments) => {
    const everyday = new Map(
      [...basis.accounts].map(([account, own]) => {
        const extra = (day: number) => extraSpending(basis, changes, account, day);
        return [account, everydayTotals(own, end, methodOf(account).shaped, extra)];
      }),
    );
    const all = events.concat(basis.cards.flatMap((card) => statementEvents(basis, card, events, everyday, end)));
    const byAccount = groupBy(all, ({ account }) => account);
    const flowsOf = (own: AccountBasis) => ({
      scheduled: eventTotals(own, byAccount.get(own.account) ?? [], end),
      everyday: everyday.get(own.account) as number[],
    });
    return { events: all.filter(({ date }) => date <= end), flowsOf };
  };
  const plain = play(scheduled, {});
  const final = adjustments ? play(adjustedEvents(basis, scheduled, adjustments), adjustments) : plain;
  const runOf = (own: AccountBasis): Run => ({
    ...final.flowsOf(own),
    irregular: irregularTotals(own, plain.flowsOf(own), methodOf(own.account)),
  });
  return {
    events: final.events.sort((a, b) => compareText(a.date, b.date) || a.amountMinor - b.amountMinor),
    runs: new Map([...basis.accounts].map(([account, own]) => [account, runOf(own)])),
  };
}

/** By how much a run has changed the balance, some days after its start. */
export function changeAfter({ scheduled, everyday, irregular }: Run, days: number): number {
  return (scheduled[days] as number) + (everyday[days] as number) + (irregular[days] as number);
}

function everydayTotals(
  { start, everyday }: AccountBasis,
  end: IsoDate,
  shaped: boolean,
  extra: (day: number) => number,
) {
  const [first, last] = [dayNumber(start), dayNumber(end)];
  const totals = [0];
  let spent = 0;
  for (let day = first + 1; day <= last; day++) {
    spent += everyday.perDay * (shaped ? everyday.shape(day) : 1) + extra(day);
    totals.push(roundHalfAway(0 - spent));
  }
  return totals;
}

function eventTotals({ start }: AccountBasis, events: CashEvent[], end: IsoDate): number[] {
  const byDay = new Array<number>(daysBetween(start, end) + 1).fill(0);
  for (const { date, amountMinor, counted } of events) {
    const index = daysBetween(start, date);
    if (counted && date <= end) byDay[index] = (byDay[index] as number) + amountMinor;
  }
  let total = 0;
  return byDay.map((amount) => {
    total += amount;
    return total;
  });
}

function statementEvents(
  basis: Basis,
  card: Card,
  events: CashEvent[],
  everyday: Map<Account, number[]>,
  end: IsoDate,
) {
  const own = basis.accounts.get(card.account) as AccountBasis;
  const payer = card.paidFrom && basis.accounts.get(card.paidFrom);
  const onCard = events.filter(({ account }) => account === card.account);
  const charges = eventTotals(own, onCard, end);
  const until = (date: IsoDate) => {
    const index = daysBetween(own.start, date);
    return 0 - (charges[index] ?? 0) - (everyday.get(card.account)?.[index] ?? 0);
  };
  const { knownUntil } = payer ?? own;
  const statements = statementsOf(card, { after: own.start, until }, { from: knownUntil, to: end }, basis.country);
  return statements.flatMap((statement) => {
    const { dueDate, amountMinor } = statement;
    const confidence = confidenceIn(statement);
    const overdue = addDays(dueDate, GRACE_DAYS) < knownUntil;
    const draft = { dueDate, kind: "card_payment", statement, overdue, confidence, counted: true } as const;
    return [
      ...placed({ ...draft, amountMinor, otherAccount: card.paidFrom }, own, basis.today),
      ...(payer ? placed({ ...draft, amountMinor: -amountMinor, otherAccount: card.account }, payer, basis.today) : []),
    ];
  });
}

function confidenceIn({ card, basis }: CardStatement): CashEvent["confidence"] {
  if (card.dueSource === "assumed") return "low";
  return basis === "closed_statement" && card.closingSource !== "assumed" ? "high" : "medium";
}

function irregularTotals(own: AccountBasis, flows: Omit<Run, "irregular">, { likeDays }: Method): number[] {
  const { scheduled, everyday } = flows;
  const totals = [0];
  for (let from = 0; from < everyday.length - 1; from += STRETCH) {
    const lift = changeAfter({ scheduled, everyday, irregular: totals }, from);
    const paths = likeDays.map(({ round }) => afterLikeDays(own, round, dayNumber(own.start) + from, lift));
    for (let step = 0; step < STRETCH && from + step + 1 < everyday.length; step++) {
      const usual = (everyday[from + step + 1] as number) - (everyday[from] as number);
      const added = likeDays.reduce(
        (sum, { weight }, index) => sum + weight * ((paths[index]?.[step] ?? usual) - usual),
        0,
      );
      totals.push((totals[from] as number) + roundHalfAway(added));
    }
  }
  return totals;
}
