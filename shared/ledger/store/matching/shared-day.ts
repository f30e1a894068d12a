import { sumBy } from "../../../base/collections/group.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Export } from "../import-record.ts";
import type { RowFacts } from "../row-facts.ts";

/** An export with its booked rows, in its own order. */
export interface Listing {
  source: Export;
  rows: readonly RowFacts[];
}

/**
 * Where one export ends on the day that another starts, the rows of that day that only `own` has. The rows that both
 * have add up to the earlier one's closing balance less the later one's opening balance.
 */
export function outsideSharedDay(own: Listing, other: Listing): RowFacts[] {
  const [ifLater, ifEarlier] = [sharedSum(other.source, own.source), sharedSum(own.source, other.source)];
  if (ifLater === null && ifEarlier === null) return [];
  const day = ifLater === null ? own.source.summary.last : own.source.summary.first;
  const [rows = [], others = []] = [own, other].map(({ rows }) => rows.filter(({ date }) => date === day));
  // One holds all of the other's day, in whatever order.
  if ([rows, others].some((all) => [ifLater, ifEarlier].includes(sumBy(all, ({ amountMinor }) => amountMinor))))
    return [];
  // The shared rows open the later export's day and close the earlier one's, but some banks list a day backwards.
  const backwards = rows.toReversed();
  return (
    afterShared(rows, ifLater, others) ??
    afterShared(backwards, ifEarlier, others) ??
    afterShared(backwards, ifLater, others) ??
    afterShared(rows, ifEarlier, others) ??
    []
  );
}

function sharedSum(earlier: Export, later: Export): Minor | null {
  if (earlier.summary.last !== later.summary.first) return null;
  const [closing, laterClosing] = [closingOf(earlier), closingOf(later)];
  return closing === null || laterClosing === null ? null : closing - (laterClosing - later.summary.sumMinor);
}

// A bank link's balance is today's, and may count pending rows.
function closingOf({ details, summary }: Export): Minor | null {
  const balance = details?.linked ? undefined : details?.balance;
  return balance && summary.last && balance.date >= summary.last ? balance.amountMinor : null;
}

/** The rows after the longest opening run that the other export has too, and that adds up to `sum`. */
function afterShared(rows: RowFacts[], sum: Minor | null, others: RowFacts[]): RowFacts[] | undefined {
  const amounts = new Set(others.map(({ amountMinor }) => amountMinor));
  let length = sum === 0 ? 0 : undefined;
  let total = 0;
  for (const [at, { amountMinor }] of rows.entries()) {
    if (!amounts.has(amountMinor)) break;
    total += amountMinor;
    if (total === sum) length = at + 1;
  }
  return length === undefined ? undefined : rows.slice(length);
}
