import { groupBy } from "../collections/group.ts";
import { daysBetween, type IsoDate } from "../dates/dates.ts";
import { type ImportRecord, shows } from "./import-record.ts";

interface Row {
  id: number;
  accountId: number;
  date: IsoDate;
  reference?: string | null;
}

/** The ids of the rows that the bank replaced or deleted in another export, whichever was imported first. */
export function withdrawnIds(rows: readonly Row[], records: readonly ImportRecord[]): number[] {
  const named = new Set(records.flatMap(({ details }) => details.withdrawn ?? []).map(({ reference }) => reference));
  if (named.size === 0) return [];
  const byReference = groupBy(
    rows.filter(({ reference }) => reference && named.has(reference)),
    ({ reference }) => reference,
  );
  return records.flatMap((record) =>
    (record.details.withdrawn ?? []).flatMap(({ reference, date, days }) => {
      const distance = (row: Row) => Math.abs(daysBetween(row.date, date));
      // The replacement may bear the id that it corrects, and some banks use their ids again.
      const [nearest] = (byReference.get(reference) ?? [])
        .filter((row) => row.accountId === record.accountId && !shows(record, row.id) && distance(row) <= days)
        .sort((a, b) => distance(a) - distance(b));
      return nearest?.id ?? [];
    }),
  );
}
