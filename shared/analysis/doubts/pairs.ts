import { groupBy } from "../../base/collections/group.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { entriesOf } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { Doubt } from "./doubt.ts";

/** The pairs that may be transfers, one doubt for each route. A pair of which neither leg counts moves no total. */
export function pairDoubts({ transfers, entries }: HouseholdView): Doubt[] {
  const seen = new Set<Transaction>();
  // The pairs come best first, and a row is asked about once.
  const pairs = transfers.doubts.filter(({ debit, credit }) => {
    if (seen.has(debit) || seen.has(credit) || debit.pending || ![debit, credit].some(counts)) return false;
    return seen.add(debit).add(credit);
  });
  if (pairs.length === 0) return [];
  const pairOf = new Map(pairs.map((pair) => [pair.debit, pair]));
  const atStake = entries.filter(({ transaction }) => pairOf.has(transaction));
  return [...groupBy(atStake, ({ transaction }) => pairOf.get(transaction)?.route).values()].map((alike) => {
    const otherLeg = pairOf.get(alike.at(-1)?.transaction as Transaction)?.credit;
    return { kind: "transfer", entries: alike, otherLeg };
  });
}

function counts(row: Transaction): boolean {
  return entriesOf([row]).some(({ flow }) => flow !== "transfer" && flow !== "saving");
}
