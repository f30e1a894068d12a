import type { decisions, transferDecisions } from "../../home/database/decision-tables.ts";
import type { ImportRecord } from "./import-record.ts";
import { lapsedIds } from "./lapsed.ts";
import type { LedgerRow } from "./stored-rows.ts";

/** Transactions, and what the user decided about them. */
interface Decided {
  rows: readonly LedgerRow[];
  decisions: (typeof decisions.$inferSelect)[];
  transferDecisions: (typeof transferDecisions.$inferSelect)[];
}

/**
 * Separates the rows that count from those that do not. `hidden` holds the ones that the user may still want: those
 * that they removed, and those that the bank `dropped` after they had edited them.
 */
export function withoutHidden(stored: Decided, records: readonly ImportRecord[], removed: ReadonlySet<number>) {
  const lapsed = lapsedIds(stored.rows, records);
  const counts = (id: number) => !lapsed.has(id) && !removed.has(id);
  const hiddenDecisions = stored.decisions.filter(({ transactionId }) => !counts(transactionId));
  const edited = new Set([
    ...hiddenDecisions.map(({ transactionId }) => transactionId),
    ...stored.transferDecisions.flatMap(({ outId, inId, linked }) => (linked ? [outId, inId] : [])),
  ]);
  const dropped = new Set([...lapsed].filter((id) => edited.has(id)));
  const hasHidden = lapsed.size + removed.size > 0;
  const isWanted = ({ id }: LedgerRow) => (lapsed.has(id) ? dropped.has(id) : removed.has(id));
  return {
    rows: hasHidden ? stored.rows.filter(({ id }) => counts(id)) : stored.rows,
    decisions: stored.decisions.filter(({ transactionId }) => counts(transactionId)),
    transferDecisions: stored.transferDecisions.filter(({ outId, inId }) => counts(outId) && counts(inId)),
    hidden: { rows: hasHidden ? stored.rows.filter(isWanted) : [], decisions: hiddenDecisions, dropped },
  };
}
