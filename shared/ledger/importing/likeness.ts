import { sumBy } from "../../base/collections/group.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { spanOf } from "../../base/dates/periods.ts";
import type { Statement, StatementAccount } from "../../base/money/statement.ts";
import { wordsOf } from "../../base/text/words.ts";
import { isRound, type Move, shapeOf } from "../statements/kinds/shape.ts";
import { weigh } from "../statements/kinds/weights.ts";
import { sameNumber } from "./account-numbers.ts";
import { balanceLinkOf } from "./balance-link.ts";
import { readFileName } from "./file-name.ts";
import { kindShortfall } from "./kind.ts";
import type { KnownAccount } from "./known-accounts.ts";
import { countStrays, type NearbyRow, type NearbyRows } from "./nearby-rows.ts";

/** A statement, with what is known of its file. */
export interface Offer {
  statement: Statement;
  format: string;
  fileName: string;
}

/**
 * A likeness at which a statement is an account's next export. Same layout, file name and close dates just reach it.
 */
export const ALIKE = 4;
/** A likeness at or below which a statement is another account's. Between the two, the user is asked. */
export const UNLIKE = -2;

/** How much a statement looks like another export of an account, without a number or a row in common. */
export function likenessOf(account: KnownAccount, offer: Offer, nearby: NearbyRows): number {
  const link = balanceLinkOf(account, offer.statement, nearby);
  const strays = countStrays(nearby);
  const shortfall = kindShortfall(account, offer, nearby.held);
  return (
    weighFile(account, offer, nearby) +
    weighLabels(account, offer.statement.account) +
    weighParties(nearby) +
    weighCards(nearby) +
    weigh(
      [link === "follows", 8],
      [link === "breaks", -10],
      [strays.offered + strays.held >= 2, -14],
      [shortfall > 0, -1.5],
      [shortfall >= 4, -8],
      [followsOn(account, offer.statement), 0.5],
    )
  );
}

/** Whether any of an account's values agrees with the statement's. Undefined if either has none. */
function agrees<Value>(held: (Value | undefined)[], offered: Value | undefined, same = Object.is): boolean | undefined {
  const known = held.filter((value) => value !== undefined);
  return offered === undefined || known.length === 0 ? undefined : known.some((value) => same(value, offered));
}

function weighFile({ records }: KnownAccount, { statement, format, fileName }: Offer, nearby: NearbyRows): number {
  const layouts = records.map((record) => (record.format === format ? record.details.layout : undefined));
  const isSameLayout = agrees(layouts, statement.layout);
  // Where an import's headers were not kept, the details that its rows have stand in for them.
  const lacksLayout =
    statement.layout !== undefined && records.some((record) => record.format === format) && isSameLayout === undefined;
  const name = readFileName(fileName);
  const names = records.map((record) => readFileName(record.fileName));
  const tellingOf = ({ telling }: typeof name) => telling.join(" ").toLowerCase() || undefined;
  return weigh(
    [isSameLayout, 2.5],
    [lacksLayout && detailsIn(nearby.held) === detailsIn(nearby.offered), 2],
    [isSameLayout === false, -3],
    [names.some(({ pattern }) => pattern === name.pattern), 1],
    [agrees(names.map(tellingOf), tellingOf(name)) === false, -2],
  );
}

function detailsIn(rows: NearbyRow[]): string {
  const details = ["bankType", "bankCategory", "counterparty", "reference"] as const;
  return details.filter((detail) => rows.some((row) => row[detail])).join();
}

function weighLabels({ records }: KnownAccount, said: StatementAccount): number {
  const earlier = records.map(({ details }) => details.account);
  const differs = (label: "name" | "bank" | "holder") => {
    const held = earlier.map((account) => account[label]);
    return agrees(held, said[label], sharesWords) === false;
  };
  const numberOf = ({ number, likelyNumber }: StatementAccount) => number ?? likelyNumber;
  const isSameNumber = agrees(earlier.map(numberOf), numberOf(said), sameNumber);
  return weigh(
    [differs("name"), -6],
    [differs("holder"), -6],
    [differs("bank"), -3],
    [isSameNumber, 4],
    [isSameNumber === false, -3],
  );
}

// "J Smith" is "Smith J", and "Chase" is "JPMorgan Chase".
function sharesWords(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [a, b].map(wordsOf).sort((x, y) => x.length - y.length);
  return shorter.every((word) => longer.includes(word));
}

/** Weighs the payees that both sides share. A household's accounts share shops, so equal bills count for more. */
function weighParties(nearby: NearbyRows): number {
  const [offered = [], held = []] = [nearby.offered, nearby.held].map((rows) => shapeOf(rows).moves);
  const keysIn = (moves: Move[], keyOf: (move: Move) => string) => new Map(moves.map((move) => [keyOf(move), move]));
  const compare = (keyOf: (move: Move) => string) => {
    const [ours, theirs] = [keysIn(offered, keyOf), keysIn(held, keyOf)];
    return {
      both: [...ours].flatMap(([key, move]) => (theirs.has(key) ? move : [])),
      fewest: Math.min(ours.size, theirs.size),
    };
  };
  const bills = compare(({ party, size }) => `${size} ${party}`).both;
  const { both, fewest } = compare(({ party }) => party);
  const shared = both.length;
  const forBills = sumBy(bills, ({ size }) => (isRound(size) ? 0.5 : 1.5));
  return weigh(
    [true, Math.min(8, forBills)],
    [shared > 0 && shared >= fewest * 0.4, 1.5],
    [fewest >= 3 && shared < fewest * 0.15, fewest >= 6 ? -3 : -1],
  );
}

function weighCards({ offered, held }: NearbyRows): number {
  const spendersIn = (rows: NearbyRow[]) => new Set(rows.flatMap(({ spender }) => spender ?? []));
  const [ours, theirs] = [[...spendersIn(offered)], spendersIn(held)];
  if (ours.length === 0 || theirs.size === 0) return 0;
  const shared = ours.filter((spender) => theirs.has(spender));
  // One person can hold two cards, but a number is one card's.
  return weigh([shared.length === 0, -4], [shared.some((spender) => /\d{4}/.test(spender)), 4]);
}

const MOST_DAYS_BETWEEN = 45;

function followsOn({ records }: KnownAccount, { rows }: Statement): boolean {
  const span = spanOf(rows.map(({ date }) => date));
  return records.some(
    ({ from, to }) =>
      span && from && to && Math.max(daysBetween(to, span.from), daysBetween(span.to, from)) <= MOST_DAYS_BETWEEN,
  );
}
