import { isUnder } from "../../base/categories/tree.ts";
import { leastBy } from "../../base/collections/least.ts";
import { toMajor } from "../../base/money/amount.ts";
import type { Entry, Flow } from "../../view/household/entries.ts";
import type { Searches } from "../../view/household/lens.ts";
import { isBooked } from "./scope.ts";

/** What an entry must be to match. Sizes are in major units, whatever the direction. */
export interface Criteria {
  category?: string;
  flow?: Flow;
  direction?: "in" | "out";
  minSize?: number;
  maxSize?: number;
  merchantContains?: string;
  tag?: string;
}

/** The entries that meet all the criteria. */
export function matching(entries: Entry[], criteria: Criteria, searches: Searches): Entry[] {
  const { category, flow, direction, merchantContains, tag } = criteria;
  const { minSize = 0, maxSize = Number.POSITIVE_INFINITY } = criteria;
  const hasName = merchantContains === undefined ? undefined : searches.merchantSearch(merchantContains);
  const hasTag = tag === undefined ? undefined : searches.tagSearch(tag);
  const hasSize = ({ amountMinor, currency }: Entry) => {
    const size = Math.abs(toMajor(amountMinor, currency));
    return size >= minSize && size <= maxSize;
  };
  const isAnySize = minSize === 0 && maxSize === Number.POSITIVE_INFINITY;
  return entries.filter(
    (entry) =>
      (category === undefined || isUnder(entry.category, category)) &&
      (flow === undefined || entry.flow === flow) &&
      (direction === undefined || (direction === "out" ? entry.amountMinor < 0 : entry.amountMinor > 0)) &&
      (isAnySize || hasSize(entry)) &&
      (hasTag?.(entry) ?? true) &&
      (hasName?.(entry) ?? true),
  );
}

/** The signed totals of entries in one currency. Pending ones are summed apart. */
export function totalsOfMatches(entries: Entry[]) {
  const totals = { money_in: 0, money_out: 0, pending_total: 0 };
  for (const entry of entries) {
    if (!isBooked(entry)) totals.pending_total += entry.amountMinor;
    else if (entry.amountMinor > 0) totals.money_in += entry.amountMinor;
    else totals.money_out += entry.amountMinor;
  }
  return { total: totals.money_in + totals.money_out, ...totals };
}

export const ORDERS = ["newest", "oldest", "largest"] as const;

/** The first so many entries in the order asked for. */
export function firstInOrder(oldestFirst: Entry[], order: (typeof ORDERS)[number], count: number): Entry[] {
  if (order === "largest") return leastBy(oldestFirst, count, ({ amountMinor }) => -Math.abs(amountMinor));
  if (order === "oldest") return oldestFirst.slice(0, count);
  return oldestFirst.slice(Math.max(0, oldestFirst.length - count)).reverse();
}
