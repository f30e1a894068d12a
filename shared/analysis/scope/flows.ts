import { percentOf } from "../../base/money/amount.ts";
import type { Entry, Flow } from "../../view/household/entries.ts";

/**
 * Where the money of some entries in one currency went. Spending and saving are positive, and together the figures
 * add up to the ledger: income + uncategorized_in + transfers − spending − saved.
 */
export function summariseFlows(entries: readonly Entry[]) {
  const sums: Record<Flow, number> = { spending: 0, income: 0, saving: 0, transfer: 0, uncategorized_in: 0 };
  for (const { flow, amountMinor } of entries) sums[flow] += amountMinor;
  const net = sums.income + sums.spending;
  return {
    income: sums.income,
    spending: 0 - sums.spending,
    net,
    savings_rate_pct: percentOf(net, sums.income),
    saved: 0 - sums.saving,
    transfers: sums.transfer,
    uncategorized_in: sums.uncategorized_in,
  };
}

const ONE_OFF_TAGS = ["one_off", "exclude_from_averages", "capital"];

/** Whether the user set an entry apart. It counts in cash flow, but in no average, budget, spike or forecast. */
export function isOneOff({ transaction }: Pick<Entry, "transaction">): boolean {
  return transaction.tags.some((tag) => ONE_OFF_TAGS.includes(tag));
}
