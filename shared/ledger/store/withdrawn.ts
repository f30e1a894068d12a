import { groupBy } from "../../base/collections/group.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { type ImportRecord, shows } from "./import-record.ts";
import type { LedgerRow } from "./stored-rows.ts";

type Row = Pick<LedgerRow, "id" | "accountId" | "date" | "reference">;

/** The id of the row that took each replaced row's place. */
export function replacementsIn(rows: readonly Row[], records: readonly ImportRecord[]): Map<number, number> {
  return new Map(withdrawalsIn(rows, records).flatMap(({ id, successor }) => (successor ? [[id, successor.id]] : [])));
}

/** The references of the rows that the bank says it has deleted or replaced, and of their replacements. */
export function referencesInCorrections(records: readonly ImportRecord[]): string[] {
  const all = records.flatMap(({ details }) => details.withdrawn ?? []);
  return all.flatMap(({ reference, replacedBy }) => (replacedBy ? [reference, replacedBy] : reference));
}

/** The rows that the bank replaced or deleted in another export, whichever was imported first. */
export function withdrawalsIn(rows: readonly Row[], records: readonly ImportRecord[]) {
  const named = new Set(referencesInCorrections(records));
  if (named.size === 0) return [];
  const byReference = groupBy(
    rows.filter(({ reference }) => reference && named.has(reference)),
    ({ reference }) => reference,
  );
  return records.flatMap((record) =>
    (record.details.withdrawn ?? []).flatMap(({ reference, date, days, replacedBy }) => {
      const distance = (row: Row) => Math.abs(daysBetween(row.date, date));
      // The replacement may bear the id that it corrects, and some banks use their ids again.
      const [nearest] = (byReference.get(reference) ?? [])
        .filter((row) => row.accountId === record.accountId && !shows(record, row.id) && distance(row) <= days)
        .sort((a, b) => distance(a) - distance(b));
      const successor = byReference.get(replacedBy ?? null)?.find(({ id }) => shows(record, id));
      return nearest ? { id: nearest.id, successor } : [];
    }),
  );
}
