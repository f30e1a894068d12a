import { checkColumnCount, checkRowCount } from "../limits.ts";
import type { Row } from "../table/row.ts";

// CSV libraries either refuse a stray quote or let it swallow the rows after it, and banks write such quotes.

/** The rows of a text with `\n` line ends, each with the line on which it starts. Empty rows are left out. */
export function splitRows(text: string, separator: string, fileName: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let start = 0;
  while (start < text.length) {
    let end = endOfLine(text, start);
    const plain = text.slice(start, end);
    let cells: string[];
    let lines = 1;
    if (plain.includes('"')) ({ cells, end, lines } = splitQuoted(text, start, separator));
    else cells = plain.split(separator);
    if (trimAll(cells)) {
      checkColumnCount(fileName, line, cells.findLastIndex(Boolean));
      checkRowCount(fileName, rows.push({ line, cells }) - 1);
    }
    line += lines;
    start = end + 1;
  }
  return rows;
}

/** Trims the cells in place, and tells whether any holds something. */
function trimAll(cells: string[]): boolean {
  let isFilled = false;
  for (let at = 0; at < cells.length; at++) {
    cells[at] = (cells[at] as string).trim();
    isFilled ||= cells[at] !== "";
  }
  return isFilled;
}

function endOfLine(text: string, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}

function splitQuoted(text: string, start: number, separator: string) {
  const cells: string[] = [];
  let lines = 1;
  let end = endOfLine(text, start);
  for (let at = start; at <= end; at++) {
    const open = openingQuote(text, at);
    const close = open < 0 ? -1 : closingQuote(text, open, end, separator);
    if (close >= 0) {
      const cell = text.slice(open + 1, close);
      cells.push(cell.includes('"') ? cell.replaceAll('""', '"') : cell);
      for (; end < close; lines++) end = endOfLine(text, end + 1);
    }
    const from = Math.max(at, close);
    for (at = from; at < end && text[at] !== separator; ) at++;
    if (close < 0) cells.push(text.slice(from, at));
  }
  // A list that grew has room for many more, and a million of them would keep it.
  return { cells: cells.slice(), end, lines };
}

/** A quote opens a cell after any spaces, or after the = with which exports keep a number as text. */
function openingQuote(text: string, from: number): number {
  const at = afterSpaces(text, text[from] === "=" ? from + 1 : from);
  return text[at] === '"' ? at : -1;
}

const LONGEST_CELL = 20_000;
const MOST_STRAY_QUOTES = 20;

/** The quote that ends the cell, or -1 if the opening one was just a character. */
function closingQuote(text: string, open: number, lineEnd: number, separator: string): number {
  let strays = 0;
  for (let at = text.indexOf('"', open + 1); at >= 0 && strays < MOST_STRAY_QUOTES; at = text.indexOf('"', at + 1)) {
    if (at > lineEnd && at - open > LONGEST_CELL) break;
    if (text[at + 1] === '"') {
      at++;
      continue;
    }
    const next = text[afterSpaces(text, at + 1)];
    if (next === separator || next === "\n" || next === undefined) {
      return at > lineEnd && holdsRow(text.slice(lineEnd, at), separator) ? -1 : at;
    }
    if (at > lineEnd || text[at - 1] === separator) break;
    strays++;
  }
  return -1;
}

function holdsRow(text: string, separator: string): boolean {
  return new RegExp(`[\\n${separator}]\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}[${separator}]`).test(text);
}

function afterSpaces(text: string, from: number): number {
  let at = from;
  while (text[at] === " ") at++;
  return at;
}
