import { groupBy } from "../../base/collections/group.ts";
import type { Code } from "../../base/messages/message.ts";
import type { SkippedRow } from "../../ledger/statements/format.ts";

const MOST_SHOWN = 20;

/** The reasons for lines that never were transactions. */
const HARMLESS: Partial<Record<Code, "balance" | "total" | "text">> = {
  "skipped.balance": "balance",
  "skipped.opening": "balance",
  "skipped.bare_balance": "balance",
  "skipped.total": "total",
  "skipped.text": "text",
  "skipped.note": "text",
  "skipped.no_figures": "text",
};

const kindOf = ({ reason, unreadable }: SkippedRow) =>
  unreadable ? ("unreadable" as const) : (HARMLESS[reason.code] ?? ("other" as const));

/** A file's lines that became no transaction, by what they are: how many of each kind, and the first of them. */
export function skippedByKind(skipped: SkippedRow[]) {
  return [...groupBy(skipped, kindOf)].map(([kind, rows]) => ({
    kind,
    count: rows.length,
    rows: rows.slice(0, MOST_SHOWN),
  }));
}
