import type { IsoDate } from "../../../base/dates/dates.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { writtenNumber } from "../values/written-number.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { cellAt, isBlank, type Row } from "./row.ts";
import { namesSummary, summaryOf } from "./row-words.ts";
import { isWhole, totalsOf } from "./summary-rows.ts";
import { hasQuantity } from "./trades.ts";

// A row with no date or no amount is either a damaged transaction, which stops the import, or a note, which must not.

/** Whether a row fills the columns that the transactions do, the date and the money aside. */
export function hasTransactionShape(row: Row, { columns, money }: Layout): boolean {
  const usual = columns.filter((column) => column.fill > 0.9 && column.kind !== "date" && !money.all.includes(column));
  return usual.filter((column) => isBlank(cellAt(row, column))).length <= usual.length / 4;
}

const DAMAGED_DATE = /^\d[\d\s/.:-]*$|^\w{0,4}[/.-]\w{1,9}[/.-]\w{1,5}\b/;

/** Whether a row with no readable date has a transaction's cells, and a damaged date or a place among dated rows. */
export function looksLikeTransaction(row: Row, layout: Layout, isInside: boolean): boolean {
  const date = cellAt(row, layout.date);
  const hasAmount = layout.money.plans[0]?.parts.some(({ column }) => /[1-9]/.test(cellAt(row, column)));
  const isPlaced = DAMAGED_DATE.test(date) || (isInside && !namesSummary(date));
  return !!hasAmount && isPlaced && hasText(row, layout) && hasTransactionShape(row, layout);
}

/** Whether a row with no date is a note or a footer by its look. `isInside` is true between dated rows. */
export function isUndatedNote(row: Row, layout: Layout, isInside: boolean): boolean {
  const figures = layout.money.all.map((column) => cellAt(row, column));
  if (DAMAGED_DATE.test(cellAt(row, layout.date)) && hasText(row, layout))
    return !figures.some((text) => /\d/.test(text));
  if (!figures.some(writtenNumber)) return true;
  if (isInside) return !hasText(row, layout) && !hasTransactionShape(row, layout);
  return !hasTransactionShape(row, layout) || row.cells.some(namesSummary);
}

/** Whether an undated row's amount is what `entries` add up to, their number, or a running balance at their end. */
export function sumsUp(row: Row, amount: number, entries: Entry[], layout: Layout): boolean {
  const isSame = (figure: number | null | undefined) => Math.abs(figure ?? Number.NaN) === Math.abs(amount);
  const isCount = layout.money.all.some((column) => cellAt(row, column) === String(entries.length));
  // A few rows add up to a figure by chance, unless it is called a total too.
  const fewest = row.cells.some((cell) => summaryOf(cell) === "total") ? 1 : 2 + Number(isWhole(amount));
  const isTotal = totalsOf(entries).some((total) => isSame(total.amount) && total.count >= fewest);
  return isCount || isTotal || isSame(entries[0]?.balance) || isSame(entries.at(-1)?.balance);
}

const SENTENCE = /(?:\p{L}+,? ){3}\S+[.!]$/u;

/** Why a dated row with no amount is no transaction, if it is none. `around` are its account's rows next to it. */
export function whyNoMoney(row: Row, layout: Layout, stated: Stated, around: Entry[]): Message | undefined {
  if (isAmountLost(row, layout, stated, around)) return undefined;
  if (stated.balance !== null) return message("skipped.bare_balance");
  if (around.length === 2 && around.every(({ balance }) => balance !== null)) return message("skipped.note");
  const { trades } = layout;
  if (trades && hasQuantity(row, trades) && !/[1-9]/.test(cellAt(row, trades.price))) return message("skipped.shares");
  const isNote = row.cells.filter(Boolean).length === 1 || row.cells.some((cell) => SENTENCE.test(cell));
  return isNote ? message("skipped.text") : undefined;
}

type Stated = { date: IsoDate | null; balance: Minor | null };

/** Whether the running balance shows that a row moved money. */
function isAmountLost(row: Row, layout: Layout, { date, balance }: Stated, around: Entry[]): boolean {
  const [one, other] = around.filter((entry) => entry.balance !== null) as (Entry & { balance: Minor })[];
  if (!one) return false;
  if (other) {
    const step = Math.abs(other.balance - one.balance);
    return ![one, other].some(({ amount, fee }) => [amount, amount - fee].map(Math.abs).includes(step));
  }
  if (balance === null || balance === one.balance || row.cells.some(namesSummary)) return false;
  // The oldest row adds up just as an opening balance would, but a balance has no type of operation and no id.
  const isOperation = [layout.type, layout.money.direction, layout.reference].some((column) => cellAt(row, column));
  return (date ?? "") > one.date || (isOperation && hasTransactionShape(row, layout));
}

const hasText = (row: Row, { texts }: Layout) =>
  texts.length === 0 || texts.some((column) => !isBlank(cellAt(row, column)));
