import { memoize } from "../../../base/collections/memoize.ts";
import { currenciesMarked } from "../values/currency-marks.ts";
import { dayPart, isDate } from "../values/written-date.ts";
import { writtenNumber } from "../values/written-number.ts";
import { namesDate, numberRole } from "./header-words.ts";
import type { Row, Sheet } from "./row.ts";
import { summaryOf } from "./row-words.ts";
import { phraseOf } from "./vocabulary.ts";

/** A run of rows under one header, with the title rows above it. */
export interface Section {
  sheet: Sheet;
  title: Row[];
  header?: Row;
  body: Row[];
}

/** No bank's title is longer, so a sheet with no table by then has none. */
const LONGEST_TITLE = 500;
const MONEY_ROLES = new Set(["amount", "debit", "credit", "net"]);

/** A sheet cut at each header. Without one that we know, the table starts at the first row with a date and a number. */
export function sectionsOf(sheet: Sheet): Section[] {
  const hasDate = dateFinder();
  const startsTable = (row: Row) => !hasDate(row) && isHeader(row);
  if (!sheet.rows.slice(0, LONGEST_TITLE).some(startsTable)) return unnamedSection(sheet, hasDate);
  const sections: Section[] = [];
  let body: Row[] = [];
  for (const row of sheet.rows) {
    if (!startsTable(row)) {
      body.push(row);
      continue;
    }
    const previous = sections.at(-1)?.header;
    const title = body.splice(previous ? endOfTable(body, previous, hasDate) : 0);
    body = [];
    sections.push({ sheet, title, header: row, body });
  }
  return sections;
}

/** Where one table's rows and closing lines end, and the next one's title begins. */
function endOfTable(rows: Row[], header: Row, hasDate: (row: Row) => boolean): number {
  const isFull = (row: Row) => filled(row) >= Math.max(3, filled(header) - 1);
  const isRecord = (row: Row) => hasNumber(row) && (isFull(row) || (hasDate(row) && !row.cells.some(summaryOf)));
  let end = rows.findLastIndex(isRecord) + 1;
  while (end > 0 && rows[end]?.cells.some(summaryOf)) end++;
  return end;
}

function unnamedSection(sheet: Sheet, hasDate: (row: Row) => boolean): Section[] {
  const start = sheet.rows.slice(0, LONGEST_TITLE);
  const records = start.filter((row) => hasDate(row) && hasNumber(row));
  // A title row can hold a date and a number too, but not where the table has them.
  const dateColumn = commonest(records.map((row) => row.cells.findIndex(isDate)));
  const first = records.find((row) => isDate(row.cells[dateColumn ?? 0] ?? ""));
  if (!first) return [];
  let at = start.indexOf(first);
  while (at > 0 && isDamagedRecord(start[at - 1] as Row, first)) at--;
  const above = start[at - 1];
  const header = above && filled(above) >= filled(first) && !hasNumber(above) && !hasDate(above) ? above : undefined;
  return [{ sheet, title: start.slice(0, header ? at - 1 : at), header, body: sheet.rows.slice(at) }];
}

function isDamagedRecord(row: Row, record: Row): boolean {
  const isAlike = row.cells.length === record.cells.length && filled(row) >= filled(record) - 1;
  return isAlike && (hasNumber(row) || row.cells.some(isDate));
}

function isHeader(row: Row): boolean {
  const names = row.cells.filter((cell) => cell !== "" && cell.length <= 80);
  if (names.length < 2 || hasNumber(row)) return false;
  const labels = names.map(phraseOf);
  const money = names.findIndex(
    (name, at) =>
      !namesDate(labels[at] ?? "") && (MONEY_ROLES.has(numberRole(labels[at] ?? "") ?? "") || namesCurrency(name)),
  );
  return money >= 0 && labels.some(namesDate) && !names.some((name) => /\d[.,]\d\d/.test(name));
}

/** Whether a header is nothing but a currency, as in "CAD$". */
export function namesCurrency(header: string): boolean {
  return /^[A-Z]{3} ?\$?$/.test(header) && currenciesMarked(header.slice(0, 3)).length > 0;
}

/** The value that occurs most often; the earliest of equals. */
export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const filled = (row: Row) => row.cells.filter(Boolean).length;

const hasNumber = (row: Row) => row.cells.some((cell) => writtenNumber(cell) !== null && !isDate(cell));

// Dates repeat, and stay in their column: looking there first makes this one lookup for nearly every row.
function dateFinder(): (row: Row) => boolean {
  const isKnownDate = memoize(isDate);
  let column = 0;
  return ({ cells }) => {
    if (isKnownDate(dayPart(cells[column] ?? ""))) return true;
    const found = cells.findIndex(isDate);
    if (found >= 0) column = found;
    return found >= 0;
  };
}
