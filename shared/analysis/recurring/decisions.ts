import type { seriesDecisions } from "../../home/database/recurring-tables.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { findingId } from "./ids.ts";
import type { Pattern } from "./pattern.ts";

export type SeriesDecision = typeof seriesDecisions.$inferSelect;

/** What a payment is known by, even after it was removed and imported again. */
export function markOf({ date, amountMinor, merchant }: Transaction): string {
  return `${date} ${amountMinor} ${merchant.key}`;
}

/** A series' id comes from the payment that was stored first, which neither newer nor older imports displace. */
export function idOf(payments: readonly Transaction[]): string {
  return findingId(
    "rec",
    payments.reduce((lowest, { id }) => Math.min(lowest, id), Number.POSITIVE_INFINITY),
  );
}

/** Hands each decision to the pattern with its id, else to the one that has half of the payments it was made on. */
export function decisionsOn(patterns: Pattern[], decisions: readonly SeriesDecision[]): Map<Pattern, SeriesDecision> {
  const decided = new Map<Pattern, SeriesDecision>();
  if (decisions.length === 0) return decided;
  const byId = new Map(patterns.map((pattern) => [idOf(pattern.payments), pattern]));
  const byMark = new Map(patterns.flatMap((pattern) => pattern.payments.map((row) => [markOf(row), pattern] as const)));
  const heirOf = ({ marks }: SeriesDecision) => {
    const holders = marks.map((mark) => byMark.get(mark));
    return holders.find((one) => one && holders.filter((other) => other === one).length * 2 >= marks.length);
  };
  for (const decision of decisions) {
    const own = byId.get(decision.seriesId);
    const pattern = own ?? heirOf(decision);
    if (pattern && (own || !decided.has(pattern))) decided.set(pattern, decision);
  }
  return decided;
}
