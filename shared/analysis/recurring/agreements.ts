import { oncePer } from "../../base/collections/memoize.ts";
import type { Memory } from "../../home/memory/memory.ts";
import { isPaymentOf, type Test } from "../../view/classification/matching/payments.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Series } from "./series.ts";

/** The contract and the liability of the memory that each match at least half of a series' payments. */
export function agreementsFor(
  memory: Memory,
  payments: readonly Transaction[],
): Pick<Series, "contract" | "liability"> {
  const { contracts, liabilities } = testsOf(memory);
  const booked = payments.filter(({ pending }) => !pending);
  return { contract: bestOf(contracts, booked), liability: bestOf(liabilities, booked) };
}

/** Whether the pattern of any contract or liability matches a payment. */
export function hasAgreement(memory: Memory, payment: Transaction): boolean {
  const { contracts, liabilities } = testsOf(memory);
  return liabilities.some(({ test }) => test(payment)) || contracts.some(({ test }) => test(payment));
}

interface Candidate<Item> {
  item: Item;
  test: Test;
}

const testsOf = oncePer(({ contracts, liabilities }: Memory) => ({
  contracts: contracts.flatMap((item) =>
    item.merchant_match ? { item, test: isPaymentOf(item.merchant_match, item.amount_match) } : [],
  ),
  liabilities: liabilities.flatMap((item) =>
    item.payment_match ? { item, test: isPaymentOf(item.payment_match, item.amount_match) } : [],
  ),
}));

function bestOf<Item extends { amount_match?: unknown }>(
  candidates: Candidate<Item>[],
  payments: Transaction[],
): Item | null {
  // `amount_match` gives the current price, so one that fits the latest payment wins over a match by name alone.
  const byPrice = candidates.find(({ item, test }) => item.amount_match && payments.slice(-1).some(test));
  const byMost = () => candidates.find(({ test }) => payments.filter(test).length * 2 >= Math.max(payments.length, 1));
  return (byPrice ?? byMost())?.item ?? null;
}
