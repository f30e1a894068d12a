import type { Account } from "../../ledger/store/ledger.ts";
import type { Leg } from "./leg.ts";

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
