import { groupOf } from "../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import { leastBy } from "../../base/collections/least.ts";
import { percentOf } from "../../base/money/amount.ts";
import { countTransactions, type Entry } from "../../view/household/entries.ts";
import { summariseFlows } from "./flows.ts";
import { isBooked } from "./scope.ts";

const TOP_MERCHANTS = 10;
const EVIDENCE = 3;

/** The spending among some entries in one currency, by group, category and merchant, net of refunds. */
export function summariseSpending(entries: readonly Entry[]) {
  const booked = entries.filter(isBooked);
  const spent = booked.filter(isSpending);
  const pending = entries.filter((entry) => !isBooked(entry) && isSpending(entry));
  const { spending: total, income, saved, transfers, uncategorized_in } = summariseFlows(booked);

  // Ties keep their order of appearance: ordering them by name would tell a model about the hidden names.
  const breakdown = (keyOf: (entry: Entry) => string) =>
    [...groupBy(spent, keyOf)]
      .map(([key, group]) => ({ key, group, ...totalsOf(group) }))
      .map((line) => ({ ...line, share_pct: percentOf(line.total, total) }))
      .sort((a, b) => b.total - a.total);

  return {
    ...totalsOf(spent),
    groups: breakdown(({ category }) => groupOf(category)).map(({ key, group: _, ...line }) => ({
      group: key,
      ...line,
    })),
    categories: breakdown(({ category }) => category).map(({ key, group, ...line }) => ({
      category: key,
      ...line,
      evidence: largestOf(group),
    })),
    top_merchants: breakdown(({ transaction }) => transaction.merchant.name)
      .slice(0, TOP_MERCHANTS)
      .map(({ key, group: _, ...line }) => ({ merchant: key, ...line })),
    not_counted: { income, saved, transfers, uncategorized_in, pending_spending: totalsOf(pending).total },
  };
}

function isSpending(entry: Entry): boolean {
  return entry.flow === "spending";
}

function totalsOf(entries: Entry[]) {
  return {
    total: 0 - sumBy(entries, ({ amountMinor }) => amountMinor),
    transaction_count: countTransactions(entries),
  };
}

/** The ids of the largest payments among some entries. */
export function largestOf(entries: Entry[]): number[] {
  const bySize = leastBy(entries, EVIDENCE, ({ amountMinor }) => amountMinor);
  return [...new Set(bySize.map(({ transaction }) => transaction.id))];
}
