import type { TypedRate } from "../../ledger/rates/rates.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { csvLines } from "./csv.ts";
import { journalLines } from "./journal/journal.ts";
import { jsonLines } from "./json.ts";

export const EXPORT_FORMATS = ["csv", "json", "hledger"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const BY_EXTENSION: [RegExp, ExportFormat][] = [
  [/\.csv$/i, "csv"],
  [/\.json$/i, "json"],
  [/\.(journal|hledger|ledger|j)$/i, "hledger"],
];

/** The format that a file's name asks for, if any. */
export function formatOfFile(name: string): ExportFormat | undefined {
  return BY_EXTENSION.find(([extension]) => extension.test(name))?.[1];
}

export interface ExportOptions {
  format: ExportFormat;
  decimalComma?: boolean;
  openingBalances?: boolean;
  /** Lists from outside the view to add to a JSON export, by their keys in it. */
  records?: Record<string, readonly unknown[]>;
}

const CHUNK_LENGTH = 1 << 16;

/** The household's ledger as text, in chunks: a million rows would not fit in one string. */
export function* exportChunks(view: HouseholdView, rates: TypedRate[], options: ExportOptions): Generator<string> {
  let chunk = "";
  for (const line of linesOf(view, rates, options)) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

function linesOf(view: HouseholdView, rates: TypedRate[], options: ExportOptions): Iterable<string> {
  if (options.format === "csv") return csvLines(view, options);
  return options.format === "json" ? jsonLines(view, rates, options.records) : journalLines(view, rates, options);
}
