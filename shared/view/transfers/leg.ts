import { type CategoryId, groupOf } from "../../base/categories/tree.ts";
import type { Account, LedgerRow } from "../../ledger/store/ledger.ts";
import { type Recognition, SURE_ENOUGH, type Suggestion } from "../merchants/recognition.ts";

/** A bank row as far as it can be understood alone: a possible leg of a transfer. */
export interface Leg extends LedgerRow, Recognition {
  account: Account;
}

/** A debit and a credit on two of the household's accounts. */
export interface Pair<Row extends Leg = Leg> {
  debit: Row;
  credit: Row;
}

/** How many days apart the two legs of a transfer may be. */
export const MAX_DAYS_APART = 5;

/** How many days apart they may be on firmer evidence. */
export const SLOWEST_PAYMENT_DAYS = 10;

const LOAN_CATEGORIES = new Set(["housing.mortgage", "housing.rental_property_loan", "transport.car_loan_lease"]);

/** Whether a row's wording shows money being moved, as opposed to being spent or earned. */
export function isWordedAsMove(leg: Leg): boolean {
  return isWordedAsOwnMove(leg) || leg.operation === "transfer" || leg.operation === "person_transfer";
}

/** Whether a row's wording says that the money stays in the household. */
export function isWordedAsOwnMove({ operation }: Leg): boolean {
  return operation === "own_transfer" || operation === "card_payment";
}

/** The suggestion that would decide a row's category on its own. */
export function sureSuggestion({ suggestions }: Leg): Suggestion | undefined {
  return suggestions.find(({ confidence }) => confidence >= SURE_ENOUGH);
}

/** The sure suggestion that a row is spending or income, and so no transfer, if its own text gives one. */
export function signOfTrade(leg: Leg): Suggestion | undefined {
  const suggestion = sureSuggestion(leg);
  return suggestion && !isWordedAsOwnMove(leg) && !mayBeMove(suggestion.category) ? suggestion : undefined;
}

function mayBeMove(category: CategoryId): boolean {
  return LOAN_CATEGORIES.has(category) || ["transfer", "debt", "cash"].includes(groupOf(category));
}

/** Why a row that has no opposite leg on another account is still neither spent nor earned. */
export interface Move<Row extends Leg> {
  evidence: "funding" | "settlement" | "reversal" | "usual_route" | "names_own_account" | "card_loaded" | "to_yourself";
  /** The own account at the other end, if it is known. */
  account: Account | null;
  /** The row that shows it: the purchase that it funds, the row that it reverses, a linked row that is worded like it. */
  related?: Row;
}

/** Rows, each with its move. */
export type Moves<Row extends Leg> = [row: Row, move: Move<Row>][];
