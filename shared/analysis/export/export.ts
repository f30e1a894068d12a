import type { TypedRate } from "../../ledger/rates/rates.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { csvLines } from "./csv.ts";
import type { ExportFormat } from "./formats.ts";
import { journalLines } from "./journal/journal.ts";
import { jsonLines } from "./json.ts";

export interface ExportOptions {
  format: ExportFormat;
  decimalComma?: boolean;
  openingBalances?: boolean;
  /** More lists for JSON, by their keys. */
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
