import { groupBy } from "../../../base/collections/group.ts";
import { ALIKE, textComparer } from "../matching/likeness.ts";
import type { Feed, FeedRow } from "./feed.ts";

/** A feed's rows without the pending ones that it also lists as booked, as banks do for a day or two. */
export function withoutPendingTwins({ rows, hasLastingIds }: Feed): FeedRow[] {
  const booked = rows.filter(({ pending }) => !pending);
  const replaced = new Set(booked.flatMap(({ replaces }) => replaces ?? []));
  const byAmount = groupBy(hasLastingIds ? [] : booked, ({ amountMinor }) => amountMinor);
  const { likeness } = textComparer();

  // An equal amount is not enough: last Friday's coffee is booked on the day on which Monday's is pending.
  const isTwin = (pending: FeedRow, posted: FeedRow) => {
    const sharesId = pending.reference !== undefined && pending.reference === posted.reference;
    const sharesPurchase = posted.otherDate === (pending.otherDate ?? pending.date);
    const couldFollow = posted.date >= (pending.otherDate ?? pending.date);
    return couldFollow && (sharesId || sharesPurchase) && likeness(pending.description, posted.description) >= ALIKE;
  };

  return rows.filter((row) => {
    if (!row.pending) return true;
    if (replaced.has(row.reference ?? "")) return false;
    const free = byAmount.get(row.amountMinor) ?? [];
    const at = free.findIndex((posted) => isTwin(row, posted));
    if (at >= 0) free.splice(at, 1);
    return at < 0;
  });
}
