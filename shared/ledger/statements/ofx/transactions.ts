import type { Message } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import type { Report } from "../report.ts";
import { namesOpeningBalance } from "../structured/balances.ts";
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
