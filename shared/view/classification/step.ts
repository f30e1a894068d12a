import type { CategoryId } from "../../base/categories/tree.ts";
import type { Code } from "../../base/messages/message.ts";
import type { Memory } from "../../home/memory/memory.ts";
import type { Ledger } from "../../ledger/store/ledger.ts";
import type { Transfers } from "../transfers/reconcile.ts";
import type { Wordings } from "../transfers/wordings.ts";
import type { Reason } from "./reasons.ts";
import type { Transaction, Verdict } from "./transaction.ts";

/** What the user decided about one transaction. */
export type Decision = Ledger["decisions"][number];

/** What a step of the classifier may read. */
export interface Facts {
  ledger: Ledger;
  memory: Memory;
  /** Oldest first. Money out is classified before money in, so a credit may rely on the category of any debit. */
  transactions: readonly Transaction[];
  decisions: ReadonlyMap<Transaction, Decision>;
  transfers: Transfers<Transaction>;
  wordings: Wordings<Transaction>;
}

/** A step's opinions of a transaction, best first. Asked twice, it gives the same answer. */
export type Judge = (transaction: Transaction) => readonly Verdict[];

/** The verdict of some steps together: the first that is sure enough. */
export type Decide = (transaction: Transaction) => Verdict | null;

/** One step of the classifier. `STEPS` in `chain.ts` gives their order of precedence. */
export interface Step {
  /** Its title is the message `classifier.NAME`. */
  name: { [Each in Code]: Each extends `classifier.${infer Name}` ? Name : never }[Code];
  /** Runs once for a ledger. `later` tells what the steps below this one would decide. */
  prepare(facts: Facts, later: Decide): Judge;
}

export const NO_OPINION: readonly Verdict[] = [];

/** A single verdict with full confidence. */
export function certain(source: Reason, category: CategoryId, related?: Transaction): readonly Verdict[] {
  return [{ source, category, confidence: 1, related }];
}
