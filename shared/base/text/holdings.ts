import { plural } from "./words.ts";

/** What a backup holds, in words for a list. */
export function describeHoldings(holds: { transactions: number; decisions: number; memory: number }): string {
  const { transactions, decisions, memory } = holds;
  return `${plural(transactions, "transaction")}, ${plural(decisions, "decision")}, ${plural(memory, "line")} of memory`;
}
