import { groupBy } from "../../../base/collections/group.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import type { Withdrawal } from "../../../base/money/statement.ts";
import type { Report } from "../report.ts";
import { namesOpeningBalance } from "../structured/balances.ts";
import { dayOf } from "../structured/fields.ts";
import { fieldOf, type OfxRecord, TRADES, TRANSACTIONS } from "./document.ts";

const CLOSING_LABEL = /^(?:(?:closing|ending) balance|saldo (?:do dia|final|total)|s a l d o)$/i;

/** The records that move cash. Whatever else is listed among them is reported. */
export function transactionsIn(records: OfxRecord[], notes: Report): OfxRecord[] {
  return records.filter((record) => {
    if (!TRANSACTIONS.has(record.tag) && !TRADES.has(record.tag)) return false;
    const reason = reasonToSkip(record);
    if (reason) notes.skip(record, reason);
    return !reason;
  });
}

function reasonToSkip(record: OfxRecord): Message | undefined {
  if (TRADES.has(record.tag)) return message("skipped.trade", { tag: record.tag });
  const label = fieldOf(record, "NAME") ?? fieldOf(record, "MEMO");
  if (namesOpeningBalance(label) || CLOSING_LABEL.test(label ?? "")) return message("skipped.balance");
  const isEmpty = !label && !fieldOf(record, "TRNAMT") && !fieldOf(record, "DTPOSTED");
  return isEmpty ? message("skipped.empty") : undefined;
}

/** How far from a correction the row that it names may lie. */
const REACH_IN_DAYS = 120;

/**
 * The transactions that stand once the bank's corrections have replaced or deleted the ones that they name, and those
 * named, which another export may hold. `lastDay` dates a correction that has no date.
 */
export function applyCorrections(records: OfxRecord[], lastDay: IsoDate, notes: Report) {
  const corrections = records.filter((record) => fieldOf(record, "CORRECTFITID") && fieldOf(record, "CORRECTACTION"));
  if (corrections.length === 0) return { transactions: records, withdrawn: undefined };

  const byId = groupBy(records, (record) => fieldOf(record, "FITID"));
  const reasons = new Map<OfxRecord, Message>();
  const withdrawn = corrections.map((correction): Withdrawal => {
    const reference = fieldOf(correction, "CORRECTFITID") as string;
    const deletes = fieldOf(correction, "CORRECTACTION")?.toUpperCase() === "DELETE";
    const { line } = correction;
    const target = byId.get(reference)?.find((record) => record !== correction);
    if (deletes) reasons.set(correction, message("skipped.deletion"));
    if (target) reasons.set(target, message("skipped.corrected", { deletes, line }));
    else notes.explain("read.correction", { line, deletes, reference });
    const date = dayOf(fieldOf(target ?? correction, "DTPOSTED")) ?? lastDay;
    const replacedBy = deletes ? undefined : fieldOf(correction, "FITID");
    return { reference, date, days: target ? 0 : REACH_IN_DAYS, replacedBy };
  });
  for (const [record, reason] of reasons) notes.skip(record, reason);
  return { transactions: records.filter((record) => !reasons.has(record)), withdrawn };
}
