import type { Message } from "../../base/messages/message.ts";
import type { ReadOptions, Source, Statement } from "../../base/money/statement.ts";

/** A row that was left out, and why. */
export interface SkippedRow {
  line: number;
  reason: Message;
  /** A transaction that could not be read, and that the user chose to do without. */
  unreadable?: true;
}

/** What there is to say of a file, or of one of its columns. */
export interface Findings {
  /** How it was understood, one fact a line. */
  reading: Message[];
  /** What may have been misread, such as balances that do not add up. */
  warnings: Message[];
}

/** A bank file, read. Every row of it is either in a statement or in `skipped`. */
export interface StatementFile extends Findings {
  format: string;
  /** The encoding in which its text was read. A workbook has none. */
  encoding?: string;
  statements: Statement[];
  skipped: SkippedRow[];
}

/** What a reader makes of a file. */
export interface Reading extends Omit<StatementFile, "format" | "encoding"> {
  /** The transactions that it could not read. */
  unreadable: SkippedRow[];
}

/** One file format. */
export interface Format {
  name: string;
  recognises(source: Source): boolean;
  read(source: Source, options: ReadOptions): Reading | Promise<Reading>;
}
