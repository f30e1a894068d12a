import { groupBy } from "../../base/collections/group.ts";
import { similarityOf, trigramsOf } from "../../base/text/trigrams.ts";
import type { Transaction } from "./transaction.ts";

// A dropped letter or a cut ending passes; "City of Springfield Water" and "City of Springfield Tax" do not.
const NEAR_ENOUGH = 0.85;

/** Whether a row says whom it is with. One cheque, withdrawal or bare "TRANSFER" says nothing of the next. */
export function namesCounterparty({ operation, merchant }: Transaction): boolean {
  return operation !== "cheque" && operation !== "atm" && !merchant.unnamed;
}

/** Finds the values whose key is spelt almost like another, nearest first. */
export function spellingIndex<Value>(entries: [key: string, value: Value][]) {
  // Banks cut and vary the ends of names, so only keys that start alike are compared.
  const startOf = (key: string) => key.slice(0, 2);
  const byStart = groupBy(
    entries.map(([key, value]) => ({ key, value, trigrams: trigramsOf(key) })),
    ({ key }) => startOf(key),
  );
  return (key: string): { value: Value; similarity: number }[] => {
    const neighbours = byStart.get(startOf(key));
    if (!neighbours) return [];
    const own = trigramsOf(key);
    return neighbours
      .map(({ value, trigrams }) => ({ value, similarity: similarityOf(own, trigrams) }))
      .filter(({ similarity }) => similarity >= NEAR_ENOUGH)
      .sort((a, b) => b.similarity - a.similarity);
  };
}
