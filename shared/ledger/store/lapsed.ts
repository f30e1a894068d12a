import { groupBy } from "../../base/collections/group.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { compareAge, type ImportRecord, shows } from "./import-record.ts";
import type { LedgerRow } from "./stored-rows.ts";
import { withdrawalsIn } from "./withdrawn.ts";

type Row = Pick<LedgerRow, "id" | "accountId" | "date" | "pending" | "reference">;

/**
 * The ids of the pending rows that a later export no longer shows, and of the rows that the bank corrected.
 * They are hidden and not deleted, so that the user's edits are still there if the charge posts after all, or if
 * that export is undone.
 */
export function lapsedIds(rows: readonly Row[], records: readonly ImportRecord[]): Set<number> {
  const byAccount = groupBy(records, ({ accountId }) => accountId);
  const lapsed = rows.filter((row) => row.pending && hasLapsed(row, byAccount.get(row.accountId) ?? []));
  return new Set([...lapsed, ...withdrawalsIn(rows, records)].map(({ id }) => id));
}

function hasLapsed(row: Row, records: readonly ImportRecord[]): boolean {
  const witnesses = records.filter((record) => shows(record, row.id));
  const isLater = (record: ImportRecord) => witnesses.every((witness) => isMadeAfter(record, witness));
  return records.some((record) => isLater(record) && reaches(record, row.date));
}

// A new link may have no newer row than the one that it replaces, but a sync's time is known.
function isMadeAfter(record: ImportRecord, other: ImportRecord): boolean {
  const isNewerLink = record.details.linked && other.details.linked && record.id > other.id;
  return (isNewerLink && record.importedAt >= other.importedAt) || compareAge(record, other) > 0;
}

// An export made later may still have been cut off before that day.
function reaches({ to, summary }: ImportRecord, date: IsoDate): boolean {
  return date <= (to ?? "") || date <= (summary.until ?? "");
}
