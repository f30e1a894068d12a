/** One row of a table. Cells are trimmed, and at least one holds something. */
export interface Row {
  line: number;
  cells: string[];
}

/** A CSV file, or one sheet of a workbook. */
export interface Sheet {
  name?: string;
  rows: Row[];
  /** What divides the cells of a text file. Where it is not quoted, it shifts the cells after it. */
  separator?: string;
}

/** A row's cell in a column, or nothing if the table has no such column. */
export function cellAt(row: Row, column: { index: number } | undefined): string {
  return column ? (row.cells[column.index] ?? "") : "";
}

const PLACEHOLDER = /^(?:-+|–|—|n\/a|null|none|nan|\*)$/i;

/** Whether a cell is empty, or holds what exports write for nothing. */
export function isBlank(text: string): boolean {
  return text === "" || (text.length <= 4 && PLACEHOLDER.test(text));
}
