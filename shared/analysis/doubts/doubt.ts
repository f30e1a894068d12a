import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { DoubtKind } from "./kinds.ts";

/** A reading that may be wrong, where the other reading would move a total. One answer settles all its entries. */
export interface Doubt {
  kind: DoubtKind;
  /** The money at stake: booked, in one currency, oldest first. No entry is in two doubts. */
  entries: Entry[];
  /** For a transfer, the other leg of the last entry. */
  otherLeg?: Transaction;
  /** For a doubt about an account, the kind that its rows suggest. */
  likelierType?: Account["type"];
}

/** The newest row of a doubt. Its id names the doubt. */
export function exampleOf({ entries }: Doubt): Transaction {
  return (entries.at(-1) as Entry).transaction;
}
