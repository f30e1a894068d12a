import { message } from "../../../base/messages/message.ts";
import type { Format } from "../format.ts";
import { checkRowCount, MAX_ROWS } from "../limits.ts";
import { readSheets } from "../table/read-sheets.ts";
import type { Row } from "../table/row.ts";
import { isDate } from "../values/written-date.ts";
import { writtenNumber } from "../values/written-number.ts";
import { splitRows } from "./split-rows.ts";

const SEPARATORS = new Map([
  [";", "semicolon"],
  ["\t", "tab"],
  [",", "comma"],
  ["|", "bar"],
]);
const SNIFFED = 32_768;

/** Text with separated values. It has no signature, so it is tried last. */
export const csv: Format = {
  name: "csv",
  recognises: ({ text }) => /[;\t,|]/.test(text.slice(0, SNIFFED)) && !isMarkup(text.slice(0, SNIFFED)),
  read(source, options) {
    // A "sep=;" line is blanked and not removed, so that lines keep their numbers.
    const plain = source.text.replace(/\r\n?/g, "\n").replace(/^"?sep=."?[;,\t]*$/im, "");
    if (plain.length > MAX_ROWS) checkRowCount(options.fileName, linesIn(plain) - 1);
    const text = unwrapped(plain);
    const separator = separatorOf(text.slice(0, SNIFFED), options.fileName);
    const rows = splitRows(text, separator, options.fileName);
    const fact = message("read.separator", { separator: SEPARATORS.get(separator) ?? "" });
    return readSheets([{ rows, separator }], options, [fact]);
  },
};

const isMarkup = (start: string) => start.trimStart().startsWith("<") && /<[/?!]/.test(start);

const WRAPPED_LINE = /^"(?:[^"]|"")*"[;,]*$/;

/** A spreadsheet that did not know the separator saves each line as one quoted cell. */
function unwrapped(text: string): string {
  const lines = text.slice(0, SNIFFED).split("\n", 20).filter(Boolean);
  const wrapped = lines.filter((line) => WRAPPED_LINE.test(line) && /[;,\t].*[;,\t]/.test(line));
  if (wrapped.length * 2 <= lines.length) return text;
  return text.replace(/^"(.*)"[;,]{0,50}$/gm, (_, line: string) => line.replaceAll('""', '"'));
}

function linesIn(text: string): number {
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** The separator that leaves the most rows with a date and a number in cells of their own, then the most cells. */
function separatorOf(start: string, fileName: string): string {
  const scored = [...SEPARATORS.keys()].map((separator) => {
    const rows = start.includes(separator) ? splitRows(start, separator, fileName).slice(0, 120) : [];
    const width = Math.min(...rows.slice(-20, -1).map(({ cells }) => cells.length), rows[0]?.cells.length ?? 0);
    return {
      separator,
      records: rows.filter(isRecord).length,
      split: rows.filter(({ cells }) => cells[1]).length,
      width,
    };
  });
  scored.sort((a, b) => b.records - a.records || b.split - a.split || b.width - a.width);
  return scored[0]?.separator ?? ",";
}

function isRecord({ cells }: Row): boolean {
  const date = cells.findIndex(isDate);
  return date >= 0 && cells.some((cell, at) => at !== date && writtenNumber(cell));
}
