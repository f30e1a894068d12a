import { groupBy } from "../../base/collections/group.ts";
import type { SkippedRow } from "../../base/money/statement.ts";

const MOST_SHOWN = 20;

// The readers' reasons for lines that never were transactions.
const HARMLESS = [
  ["balance", /^(?:a|the opening) balance\b/],
  ["total", /^a total\b/],
  ["text", /^(?:not a transaction$|a note\b|it has neither a date nor an amount$)/],
] as const;

type Kind = (typeof HARMLESS)[number][0] | "unreadable" | "other";

function kindOf({ reason, unreadable }: SkippedRow): Kind {
  return unreadable ? "unreadable" : (HARMLESS.find(([, words]) => words.test(reason))?.[0] ?? "other");
}

/** A file's lines that became no transaction, by what they are: how many of each kind, and the first of them. */
export function skippedByKind(skipped: SkippedRow[]) {
  return [...groupBy(skipped, kindOf)].map(([kind, rows]) => ({
    kind,
    count: rows.length,
    rows: rows.slice(0, MOST_SHOWN),
  }));
}
