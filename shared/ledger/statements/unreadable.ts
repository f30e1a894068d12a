import type { Reading, ReadOptions, SkippedRow } from "../../base/money/statement.ts";
import { oneLine, plural, shorten } from "../../base/text/words.ts";
import { fileError } from "./file-error.ts";

/** Thrown for a transaction's field that is missing or is not what it must be. `expected` reads like "a date". */
export class UnreadableField extends Error {
  readonly line: number;

  constructor(line: number, written: string | undefined, expected: string) {
    super(written ? `"${shorten(oneLine(written), 60)}" is not ${expected}` : `${expected} is missing`);
    this.line = line;
  }
}

/** What `read` makes of each item. Those with an unreadable field are added to `unreadable` instead. */
export function readEach<Item, Result>(
  items: Item[],
  read: (item: Item) => Result,
  unreadable: SkippedRow[],
): Result[] {
  const results: Result[] = [];
  for (const item of items) {
    try {
      results.push(read(item));
    } catch (error) {
      if (!(error instanceof UnreadableField)) throw error;
      unreadable.push({ line: error.line, reason: error.message });
    }
  }
  return results;
}

/** Stops at a transaction that cannot be read, with `unreadable_transaction`, unless the user chose to skip such. */
export function settleUnreadable({ unreadable, ...reading }: Reading, options: ReadOptions) {
  const [first, ...others] = unreadable.toSorted(byLine);
  const skipped = [...reading.skipped, ...unreadable.map((row): SkippedRow => ({ ...row, unreadable: true }))].sort(
    byLine,
  );
  if (!first) return { ...reading, skipped };
  const cause = `${first.reason}.${others.length > 0 ? ` Nor can ${linesOf(others)} be read.` : ""}`;
  if (reading.statements.every(({ rows }) => rows.length === 0) && others.length > 0) {
    throw fileError(
      options.fileName,
      first.line,
      `${cause}\nNothing was imported. Correct them, or export the file again.`,
    );
  }
  if (!options.skipUnreadable) {
    const them = others.length > 0 ? "them" : "it";
    const wayOut = `Nothing was imported. Correct ${them}, or add --skip-unreadable to import the rest without ${them}.`;
    throw fileError(options.fileName, first.line, `${cause}\n${wayOut}`, "unreadable_transaction");
  }
  const missing = `${plural(unreadable.length, "row")} could not be read and will be missing from the totals.`;
  return { ...reading, skipped, warnings: [`${missing} Line ${first.line}: ${cause}`, ...reading.warnings] };
}

const byLine = (a: SkippedRow, b: SkippedRow) => a.line - b.line;

const LINES_NAMED = 5;

function linesOf(rows: SkippedRow[]): string {
  const named = rows.slice(0, LINES_NAMED).map(({ line }) => line);
  const more = rows.length > LINES_NAMED ? ` and ${(rows.length - LINES_NAMED).toLocaleString("en")} more` : "";
  return `${rows.length === 1 ? "line" : "lines"} ${named.join(", ")}${more}`;
}
