import { groupBy } from "../../../base/collections/group.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Withdrawal } from "../../../base/money/statement.ts";
import { dayOf } from "../structured/fields.ts";
import type { Notes } from "../structured/merge.ts";
import { fieldOf, type OfxRecord } from "./document.ts";

/** How far from a correction the row that it names may lie. */
const REACH_IN_DAYS = 120;

/**
 * The transactions that stand once the bank's corrections have replaced or deleted the ones that they name, and those
 * named, which another export may hold. `lastDay` dates a correction that has no date.
 */
export function applyCorrections(records: OfxRecord[], lastDay: IsoDate, notes: Notes) {
  const corrections = records.filter((record) => fieldOf(record, "CORRECTFITID") && fieldOf(record, "CORRECTACTION"));
  if (corrections.length === 0) return { transactions: records, withdrawn: undefined };

  const byId = groupBy(records, (record) => fieldOf(record, "FITID"));
  const reasons = new Map<OfxRecord, string>();
  const withdrawn = corrections.map((correction): Withdrawal => {
    const reference = fieldOf(correction, "CORRECTFITID") as string;
    const deletes = fieldOf(correction, "CORRECTACTION")?.toUpperCase() === "DELETE";
    const verb = deletes ? "deletes" : "replaces";
    const target = byId.get(reference)?.find((record) => record !== correction);
    if (deletes) reasons.set(correction, "the bank's notice that it deleted a transaction");
    if (target) reasons.set(target, `the bank ${verb} it at line ${correction.line}`);
    else notes.reading.push(`Line ${correction.line} ${verb} transaction ${reference} of another export.`);
    const date = dayOf(fieldOf(target ?? correction, "DTPOSTED")) ?? lastDay;
    const replacedBy = deletes ? undefined : fieldOf(correction, "FITID");
    return { reference, date, days: target ? 0 : REACH_IN_DAYS, replacedBy };
  });
  for (const [{ line }, reason] of reasons) notes.skipped.push({ line, reason });
  return { transactions: records.filter((record) => !reasons.has(record)), withdrawn };
}
