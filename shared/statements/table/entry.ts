import type { IsoDate } from "../../dates/dates.ts";
import { oneLine } from "../../text/words.ts";
import type { StatementRow } from "../statement.ts";
import type { Column } from "./columns.ts";
import type { Layout } from "./layout.ts";
import { cellAt, isBlank, type Row } from "./row.ts";
import type { RowMoney } from "./row-money.ts";
import type { Title } from "./title.ts";

/** A transaction whose date and amount are read, and whose sign may still change. */
export interface Entry extends RowMoney {
  row: Row;
  title: Title;
  date: IsoDate;
  otherDate: IsoDate | null;
  pending: boolean;
}

/** The finished row. */
export function statementRow(entry: Entry, layout: Layout): StatementRow {
  const { row, date, currency, pending } = entry;
  const [party, self] = entry.amount < 0 ? [layout.payee, layout.payer] : [layout.payer, layout.payee];
  const counterparty = textAt(row, party);
  const bankType = textAt(row, layout.type);
  const description = describe(row, layout.texts, party === self || !counterparty ? undefined : self) || bankType;
  const result: StatementRow = { line: row.line, date, amountMinor: entry.amount, currency, description, pending };
  if (entry.otherDate && entry.otherDate !== date) result.otherDate = entry.otherDate;
  if (counterparty) result.counterparty = counterparty;
  if (bankType) result.bankType = bankType;
  const counterpartyAccount = layout.otherAccount && accountNumber(textAt(row, layout.otherAccount));
  if (counterpartyAccount) result.counterpartyAccount = counterpartyAccount;
  const reference = textAt(row, layout.reference);
  if (reference) result.reference = reference;
  const bankCategory = textAt(row, layout.category);
  if (bankCategory) result.bankCategory = bankCategory;
  const mcc = cellAt(row, layout.mcc);
  if (mcc && /^\d{3,4}$/.test(mcc)) result.mcc = mcc.padStart(4, "0");
  return result;
}

/** An account's number without the spaces and quotes that exports put in it. */
export function accountNumber(text: string): string {
  return text.replace(/[\s']/g, "");
}

function describe(row: Row, columns: Column[], except: Column | undefined): string {
  let description = "";
  for (const column of columns) {
    const text = column === except ? "" : textAt(row, column);
    // Banks often give a short and a long form of the same text.
    if (text === "") continue;
    if (description === "" || holds(text, description)) description = text;
    else if (!holds(description, text)) description += ` ${text}`;
  }
  return description;
}

function holds(long: string, short: string): boolean {
  if (long.length < short.length) return false;
  const at = long.toLowerCase().indexOf(short.toLowerCase());
  return at >= 0 && (long[at - 1] ?? " ") === " " && (long[at + short.length] ?? " ") === " ";
}

const needsTidying = (text: string) => text[0] === "'" || text.includes("  ") || /[^ -~À-ž]/.test(text);

function textAt(row: Row, column: Column | undefined): string {
  const text = cellAt(row, column);
  if (isBlank(text)) return "";
  // An apostrophe in front is there to keep a spreadsheet from reading the cell as a number.
  return needsTidying(text) ? oneLine(text.replace(/^'(?![st][ -])(.*?)'?$/s, "$1")).normalize() : text;
}
