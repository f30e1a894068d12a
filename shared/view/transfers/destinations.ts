import { groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { within } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Books } from "./books.ts";
import type { Move, Moves } from "./leg.ts";
import { isWordedAsMove, isWordedAsOwnMove, type Leg, signOfTrade } from "./leg.ts";
import { fundsPurchase, isWallet } from "./wallets.ts";
import { type Witness, witnessOf } from "./witness.ts";
import type { Wording } from "./wordings.ts";

/**
 * Where rows with no other leg in the ledger went or came from, if that is one of the household's accounts. `placed`
 * holds the rows whose other account is known from the money itself.
 */
export function findDestinations<Row extends Leg>(free: readonly Row[], placed: Map<Row, Account>, books: Books<Row>) {
  const { wordings, ledger } = books;
  const witness = oncePer((account: Account) => witnessOf(account, books, (row) => placed.has(row)));
  const usual = usualRoutes(placed, witness, books);
  const paid = new Set(placed.values());
  const otherCards = ledger.accounts.filter((account) => account.type === "credit" && !paid.has(account));
  const mayPayOtherCard = oncePer(({ rows }: Wording<Row>) =>
    otherCards.some((card) => rows.every(witness(card).mayHaveMissed)),
  );

  const moveOf = (row: Row): Move<Row> | undefined => {
    const named = accountNamedBy(row, books);
    if (named) return { evidence: "names_own_account", account: named };
    if (usual.has(row)) return usual.get(row);
    if (fundsPurchase(row, wordings)) return { evidence: "funding", account: null };
    if (isBill(row) && mayPayOtherCard(wordings.of(row))) return { evidence: "card_loaded", account: null };
    return books.isWithHolder(row) && !signOfTrade(row) ? { evidence: "to_yourself", account: null } : undefined;
  };
  const standsForPurchases = (row: Row, { evidence, account }: Move<Row>) =>
    account
      ? witness(account).lacksPurchasesOf(row)
      : evidence === "card_loaded" && otherCards.every((card) => witness(card).lacksPurchasesOf(row));

  const moves: Moves<Row> = [];
  for (const row of free) {
    const move = moveOf(row);
    if (move && !standsForPurchases(row, move)) moves.push([row, move]);
  }
  return moves;
}

/** The unpaired rows worded like transfers with one account, unless its statements would show their other leg. */
function usualRoutes<Row extends Leg>(placed: Map<Row, Account>, witness: (of: Account) => Witness, books: Books<Row>) {
  const moves = new Map<Row, Move<Row>>();
  for (const [{ rows }, alike] of groupBy(placed.keys(), books.wordings.of)) {
    const [account, ...others] = new Set(alike.map((row) => placed.get(row)));
    if (!account || others.length > 0 || 2 * alike.length < within(rows, witness(account).span).length) continue;
    for (const row of rows) {
      // A wallet's purchase that the ledger lacks shows only as the bank's debit.
      if (placed.has(row) || (isWallet(account) && row.amountMinor < 0)) continue;
      if (witness(account).mayHaveMissed(row))
        moves.set(row, { evidence: "usual_route", account, related: alike.at(-1) });
    }
  }
  return moves;
}

function accountNamedBy<Row extends Leg>(leg: Row, { ledger, mentionOf }: Books<Row>): Account | undefined {
  if (!isWordedAsMove(leg) && leg.counterpartyAccount === null) return undefined;
  const by = (wanted: string) =>
    ledger.accounts.find((account) => account !== leg.account && mentionOf(leg, account) === wanted);
  // Four digits or a word such as "savings" may also be somebody else's, unless the wording rules that out.
  if (!isWordedAsOwnMove(leg)) return by("number");
  return by("number") ?? by("last_digits") ?? (leg.operation === "own_transfer" ? by("name") : undefined);
}

function isBill({ operation, amountMinor, account }: Leg): boolean {
  return operation === "card_payment" && amountMinor < 0 && account.type !== "credit";
}
