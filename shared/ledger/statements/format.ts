import type { Message } from "../../base/messages/message.ts";
import type { ReadOptions, Statement } from "../../base/money/statement.ts";

/** A row that was left out, and why. */
export interface SkippedRow {
  line: number;
  reason: Message;
  /** A transaction that could not be read, and that the user chose to do without. */
  unreadable?: true;
}

/** The remarks on how a file, or one of its columns, was read. */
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

/** A file's content. */
export interface Source {
  bytes: Uint8Array;
  /** The bytes as text, in whatever encoding they turn out to have. */
  text: string;
  /** That encoding, once the text has been asked for. */
  encoding?: string;
}

/** What a format's `read` makes of a file. */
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

/** One value as the file writes it, and where. */
export interface Cell {
  line: number;
  text: string;
}
