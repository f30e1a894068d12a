import { type Message, message } from "../../base/messages/message.ts";
import type { ReadOptions } from "../../base/money/statement.ts";
import { oneLine, shorten } from "../../base/text/words.ts";
import { fileError } from "./file-error.ts";
import type { Reading, SkippedRow } from "./format.ts";
import type { Report } from "./report.ts";

type Field = "date" | "booking" | "posting" | "amount" | "mark" | "swift";

/** Thrown for a transaction's field that is missing or is not what it must be. An amount comes with its currency. */
export class UnreadableField extends Error {
  readonly line: number;
  readonly reason: Message;

  constructor(line: number, written: string | undefined, expected: Field, currency = "") {
    super();
    const text = shorten(oneLine(written ?? ""), 60);
    const field = message("unreadable.field", { field: expected, currency });
    this.line = line;
    this.reason = written ? message("unreadable.wrong", { text, field }) : message("unreadable.missing", { field });
  }
}

/** What `read` makes of each item. Those with an unreadable field are reported instead. */
export function readEach<Item, Result>(items: Item[], read: (item: Item) => Result, report: Report): Result[] {
  const results: Result[] = [];
  for (const item of items) {
    try {
      results.push(read(item));
    } catch (error) {
      if (!(error instanceof UnreadableField)) throw error;
      report.unreadable(error, error.reason);
    }
  }
  return results;
}

/** Stops at a transaction that cannot be read, with `unreadable_transaction`, unless the user chose to skip such. */
export function settleUnreadable({ unreadable, ...reading }: Reading, { fileName, skipUnreadable }: ReadOptions) {
  const [first, ...others] = unreadable.toSorted(byLine);
  const left = unreadable.map((row): SkippedRow => ({ ...row, unreadable: true }));
  const skipped = [...reading.skipped, ...left].sort(byLine);
  if (!first) return { ...reading, skipped };
  const [{ line, reason }, count] = [first, unreadable.length];
  const cause = message("unreadable.cause", { reason, others: others.length, lines: namedLines(others) });
  if (count > 1 && reading.statements.every(({ rows }) => rows.length === 0))
    throw fileError(fileName, line, "bad_file.no_rows", { cause });
  if (!skipUnreadable) throw fileError(fileName, line, "unreadable_transaction.stop", { cause, count });
  return {
    ...reading,
    skipped,
    warnings: [message("misread.unreadable", { count, line, cause }), ...reading.warnings],
  };
}

const byLine = (a: SkippedRow, b: SkippedRow) => a.line - b.line;

/** The lines of the first few rows, and how many more there are. */
export function namedLines(rows: { line: number }[]): Message {
  const named = rows.slice(0, 5).map(({ line }) => line);
  return message("file.lines", { count: rows.length, lines: named.join(", "), more: rows.length - named.length });
}
