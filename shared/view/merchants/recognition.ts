import type { CategoryId } from "../../base/categories/tree.ts";
import type { Message } from "../../base/messages/message.ts";
import type { LedgerRow } from "../../ledger/store/ledger.ts";
import type { Merchant } from "./merchant.ts";

/** The part of a row from which its merchant and operation are told. */
export type RowClues = Pick<
  LedgerRow,
  "description" | "amountMinor" | "currency" | "counterparty" | "mcc" | "bankCategory" | "bankType"
>;

/** The kind of operation that a row's wording shows. */
export type Operation =
  | "purchase"
  | "direct_debit"
  | "refund"
  | "atm"
  | "bank_fee"
  | "interest"
  | "cheque"
  | "loan_instalment"
  /** Buying or selling a security. */
  | "trade"
  /** Paying a credit card's bill, on either account. */
  | "card_payment"
  /** A move, top-up or exchange that the wording says is between the holder's own accounts. */
  | "own_transfer"
  | "person_transfer"
  /** Any other transfer. */
  | "transfer";

/** One source's opinion of a row's category. */
export interface Suggestion {
  source: "operation" | "brand" | "merchant_code" | "bank_category" | "trade_word";
  category: CategoryId;
  /** From 0 to 1. Under `SURE_ENOUGH` it is only a hint for review. */
  confidence: number;
  /** The brand, code or word that it rests on. */
  evidence: string | Message;
}

export const SURE_ENOUGH = 0.7;

/** All that can be told from one row alone, with no model and nothing learned from the user. */
export interface Recognition {
  merchant: Merchant;
  operation: Operation | null;
  /** In order of precedence: the first that is sure enough decides. */
  suggestions: readonly Suggestion[];
}
