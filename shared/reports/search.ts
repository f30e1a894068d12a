import { isUnder } from "../categories/tree.ts";
import { sumBy } from "../collections/group.ts";
import { memoize } from "../collections/memoize.ts";
import type { Entry, Flow } from "../household/entries.ts";
import { toMajor } from "../money/amount.ts";
import { fold } from "../text/words.ts";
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

/** How names read to whoever is searching. Filters see these, so that no count betrays a hidden name. */
export interface Shown {
  merchant(name: string): string;
  tag(tag: string): string;
}

/** The entries that meet all the criteria. */
export function matching(entries: Entry[], criteria: Criteria, shown: Shown): Entry[] {
  const { category, flow, direction, minSize = 0, maxSize = Number.POSITIVE_INFINITY, tag } = criteria;
  const wanted = fold(criteria.merchantContains ?? "");
  const hasText = memoize((merchant: string) => fold(shown.merchant(merchant)).includes(wanted));
  return entries.filter((entry) => {
    const size = Math.abs(toMajor(entry.amountMinor, entry.currency));
    return (
      (category === undefined || isUnder(entry.category, category)) &&
      (flow === undefined || entry.flow === flow) &&
      (direction === undefined || (direction === "out" ? entry.amountMinor < 0 : entry.amountMinor > 0)) &&
      size >= minSize &&
      size <= maxSize &&
      (tag === undefined || entry.transaction.tags.some((own) => shown.tag(own) === tag)) &&
      (wanted === "" || hasText(entry.transaction.merchant.name))
    );
  });
}

/** The signed totals of entries in one currency. Pending ones are summed apart. */
export function totalsOfMatches(entries: Entry[]) {
  const sumOf = (holds: (entry: Entry) => boolean) => sumBy(entries, (entry) => (holds(entry) ? entry.amountMinor : 0));
  return {
    total: sumOf(isBooked),
    money_in: sumOf((entry) => isBooked(entry) && entry.amountMinor > 0),
    money_out: sumOf((entry) => isBooked(entry) && entry.amountMinor < 0),
    pending_total: sumOf((entry) => !isBooked(entry)),
  };
}

export const ORDERS = ["newest", "oldest", "largest"] as const;

/** Entries in the order asked for. */
export function sorted(oldestFirst: Entry[], order: (typeof ORDERS)[number]): Entry[] {
  if (order === "largest") return oldestFirst.toSorted((a, b) => Math.abs(b.amountMinor) - Math.abs(a.amountMinor));
  return order === "newest" ? oldestFirst.toReversed() : oldestFirst;
}
