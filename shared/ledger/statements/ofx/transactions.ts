import { namesOpeningBalance } from "../structured/balances.ts";
import type { Notes } from "../structured/merge.ts";
import { fieldOf, type OfxRecord, TRADES, TRANSACTIONS } from "./document.ts";

const CLOSING_LABEL = /^(?:(?:closing|ending) balance|saldo (?:do dia|final|total)|s a l d o)$/i;

/** The records that move cash. Whatever else is listed among them is reported. */
export function transactionsIn(records: OfxRecord[], notes: Notes): OfxRecord[] {
  return records.filter((record) => {
    if (!TRANSACTIONS.has(record.tag) && !TRADES.has(record.tag)) return false;
    const reason = reasonToSkip(record);
    if (reason) notes.skipped.push({ line: record.line, reason });
    return !reason;
  });
}

function reasonToSkip(record: OfxRecord): string | undefined {
  if (TRADES.has(record.tag)) return `an investment transaction (${record.tag})`;
  const label = fieldOf(record, "NAME") ?? fieldOf(record, "MEMO");
  if (namesOpeningBalance(label) || CLOSING_LABEL.test(label ?? "")) return "a balance, which is no transaction";
  const isEmpty = !label && !fieldOf(record, "TRNAMT") && !fieldOf(record, "DTPOSTED");
  return isEmpty ? "an empty transaction" : undefined;
}
