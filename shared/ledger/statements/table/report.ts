import type { SkippedRow } from "../../../base/money/statement.ts";
import type { Findings } from "../values/cell.ts";
import type { Row } from "./row.ts";

/** Collects what there is to say about a file while it is read. */
export class Report {
  readonly skipped: SkippedRow[] = [];
  /** The transactions that cannot be read. */
  readonly unreadableRows: SkippedRow[] = [];
  readonly warnings: string[] = [];
  readonly reading: string[] = [];

  /** Notes a row that is rightly left out. */
  skip({ line }: Pick<Row, "line">, reason: string): void {
    this.skipped.push({ line, reason });
  }

  /** Notes a row that looks like a transaction but cannot be read. */
  unreadable({ line }: Pick<Row, "line">, reason: string): void {
    this.unreadableRows.push({ line, reason });
  }

  add({ reading, warnings }: Findings): void {
    this.reading.push(...reading);
    this.warnings.push(...warnings);
  }
}
