import type { Account } from "../../ledger/store/ledger.ts";
import type { Books } from "./books.ts";
import { findDestinations } from "./destinations.ts";
import { findFunding } from "./funding.ts";
import type { Leg, Move, Moves } from "./leg.ts";
import { type DoubtfulPair, type Link, matchPairs } from "./match.ts";
import { findReversals } from "./reversals.ts";
import { findSettlements } from "./settlements.ts";

/** How money moved within the household. */
export interface Transfers<Row extends Leg> {
  links: Link<Row>[];
  /** The rows with no link that are neither spent nor earned. */
  moves: ReadonlyMap<Row, Move<Row>>;
  doubts: DoubtfulPair<Row>[];
}

/** Follows the money through all the accounts, from the surest evidence to the least. `rows` are oldest first. */
export function reconcile<Row extends Leg>(rows: readonly Row[], books: Books<Row>): Transfers<Row> {
  const { links, doubts } = matchPairs(rows, books);
  const placed = new Map<Row, Account>();
  for (const { debit, credit } of links) placed.set(debit, credit.account).set(credit, debit.account);

  const moves = new Map<Row, Move<Row>>();
  const isFree = (row: Row) => !placed.has(row) && !moves.has(row);
  let free = rows.filter(isFree);
  const add = (found: Moves<Row>) => {
    for (const [row, move] of found) {
      moves.set(row, move);
      if (move.account) placed.set(row, move.account);
    }
    if (found.length > 0) free = free.filter(isFree);
  };

  const paid = new Set(links.map(({ credit }) => credit.account));
  const unpaidCards = books.ledger.accounts.filter((account) => account.type === "credit" && !paid.has(account));
  add(findFunding(free, (row) => placed.has(row), books));
  add(findSettlements(free, unpaidCards, books));
  add(findReversals(free));
  const explained = new Set(moves.keys());
  add(findDestinations(free, placed, books));
  return {
    links,
    moves,
    doubts: doubts.filter(({ debit, credit }) => !explained.has(debit) && !explained.has(credit)),
  };
}
