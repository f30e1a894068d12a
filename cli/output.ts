import type { Message } from "../shared/base/messages/message.ts";
import { oneLine } from "../shared/base/text/words.ts";

/** One column of a table: its heading, its text for a row, and whether it holds figures. */
export type Column<Row> = [heading: string, cell: (row: Row) => string | Message, align?: "right"];

/** Text without the control characters by which a bank's or a model's words could drive the terminal. */
export function printable(text: string | Message): string {
  return String(text).replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}

/** Prints a result on stdout. */
export function print(text: string | Message): void {
  console.log(printable(text));
}

/** Prints a remark on stderr, so that stdout holds only the result. */
export function remark(text: string | Message): void {
  console.error(printable(text));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Prints rows in aligned columns. */
export function printTable<Row>(rows: readonly Row[], columns: Column<Row>[]): void {
  const lines = [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cell]) => oneLine(String(cell(row))))),
  ];
  const widths = columns.map((_, index) =>
    lines.reduce((widest, cells) => Math.max(widest, cells[index]?.length ?? 0), 0),
  );
  const pad = (cell: string, index: number) =>
    columns[index]?.[2] === "right" ? cell.padStart(widths[index] ?? 0) : cell.padEnd(widths[index] ?? 0);
  print(lines.map((cells) => cells.map(pad).join("  ").trimEnd()).join("\n"));
}

/** Prints a tool's warnings under its result. */
export function printWarnings(
  warnings: { message: string | Message; account?: string; member?: string; detail?: string | Message }[],
): void {
  for (const { message, account, member, detail } of warnings) {
    const subject = account ?? member;
    remark(`Note: ${subject ? `${subject}: ` : ""}${message}${detail ? ` ${detail}` : ""}`);
  }
}

/** A share in percent for a table's cell. */
export function percent(value: number | null): string {
  return value === null ? "-" : `${value.toFixed(1)}%`;
}
