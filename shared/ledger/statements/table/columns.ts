import { addDays, dateIn } from "../../../base/dates/dates.ts";
import type { Message } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import { isDate } from "../values/written-date.ts";
import { writtenNumber } from "../values/written-number.ts";
import { namesDate, numberRole } from "./header-words.ts";
import { isBlank, type Row } from "./row.ts";
import { textRole } from "./text-roles.ts";
import { phraseOf } from "./vocabulary.ts";

/** One column of a table, as its header and a sample of its values show it. */
export interface Column {
  index: number;
  header: string;
  /** The header's folded words. */
  label: string;
  kind: "date" | "number" | "text" | "empty";
  /** Its first values, blanks left out. */
  values: string[];
  /** The share of the rows that have a value in it, from 0 to 1. */
  fill: number;
}

const SAMPLE = 200;

/** The columns of a table. Dates that a spreadsheet has turned into numbers are turned back, in the rows. */
export function columnsOf(header: Row | undefined, rows: Row[], timeZone: string): Column[] {
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
  return Array.from({ length: width }, (_, index) => {
    const name = header?.cells[index] ?? "";
    const label = phraseOf(name);
    let sample = sampleOf(rows, index);
    if (namesDate(label) && !numberRole(label.replace(/\bval\w+/, "")) && most(sample.values, isDateNumber)) {
      // A column of midnights holds days that were written as times, and no zone may move those.
      const zone = sample.values.every(isUtcMidnight) ? "UTC" : timeZone;
      for (const { cells } of rows) cells[index] = fromDateNumber(cells[index] ?? "", zone);
      sample = sampleOf(rows, index);
    }
    return { index, header: name, label, kind: kindOf(label, sample.values), ...sample };
  });
}

/** How a column is called in messages. */
export function nameOf(column: Column): string | Message {
  return column.header ? `"${column.header}"` : message("read.column", { number: column.index + 1 });
}

/** Whether a test holds for more than half of some values. */
export function most(values: string[], holds: (value: string) => unknown): boolean {
  return values.filter(holds).length * 2 > values.length;
}

function sampleOf(rows: Row[], index: number): Pick<Column, "values" | "fill"> {
  const values: string[] = [];
  let seen = 0;
  for (const { cells } of rows) {
    const text = cells[index] ?? "";
    seen++;
    if (!isBlank(text) && values.push(text) === SAMPLE) break;
  }
  return { values, fill: values.length / seen };
}

function kindOf(label: string, values: string[]): Column["kind"] {
  if (values.length === 0) return "empty";
  if (namesDate(label) && values.some(isDate)) return "date";
  // Eight digits are a date only where the header does not call them something else.
  const isNamed = numberRole(label) ?? textRole(label);
  if (most(values, (value) => isDate(value) && !(isNamed && /^\d+$/.test(value)))) return "date";
  return most(values, writtenNumber) ? "number" : "text";
}

const SERIAL = /^[2-6]\d{4}(?:[.,]\d+)?$/;
const SIX_DIGITS = /^(\d\d)(\d\d)(\d\d)$/;
const EPOCH = /^1\d{9}(?:\d{3})?$/;

const isDateNumber = (text: string) => fromDateNumber(text, "UTC") !== text;
const secondsOf = (unixTime: string) => Number(unixTime.slice(0, 10));
const isUtcMidnight = (text: string) => !EPOCH.test(text) || secondsOf(text) % 86_400 === 0;

function fromDateNumber(text: string, timeZone: string): string {
  if (SERIAL.test(text)) return addDays("1899-12-30", Number(text.slice(0, 5)));
  if (EPOCH.test(text)) return dateIn(timeZone, new Date(secondsOf(text) * 1000));
  const dashed = text.replace(SIX_DIGITS, "$1-$2-$3");
  return dashed !== text && isDate(dashed) ? dashed : text;
}
