import { writtenNumber } from "../values/written-number.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { cellAt, isBlank, type Row } from "./row.ts";
import { namesSummary } from "./row-words.ts";
import { isRound, totalsOf } from "./summary-rows.ts";
import { hasQuantity } from "./trades.ts";

// A row with no date or no amount is either a damaged transaction, which stops the import, or a note, which must not.

/** Whether a row fills the columns that the transactions do, the date and the money aside. */
export function hasTransactionShape(row: Row, { columns, money }: Layout): boolean {
  const usual = columns.filter((column) => column.fill > 0.9 && column.kind !== "date" && !money.all.includes(column));
  return usual.filter((column) => isBlank(cellAt(row, column))).length <= usual.length / 4;
}

const DAMAGED_DATE = /^\d[\d\s/.:-]*$|^\w{0,4}[/.-]\w{1,9}[/.-]\w{1,5}\b/;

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
  const isTotal = totalsOf(entries).some((total) => isSame(total.amount) && total.count >= (isRound(amount) ? 3 : 2));
  return isCount || isTotal || isSame(entries[0]?.balance) || isSame(entries.at(-1)?.balance);
}

const SENTENCE = /(?:\p{L}+,? ){3}\S+[.!]$/u;

/** Why a dated row with no amount is no transaction, if it is none. `before` and `after` are the rows around it. */
export function whyNoMoney(row: Row, layout: Layout, balance: string, [before, after]: (Entry | undefined)[]) {
  if (before && after && before.balance !== null && after.balance !== null) {
    const step = Math.abs(after.balance - before.balance);
    const isUnbroken = [before, after].some(({ amount, fee }) => [amount, amount - fee].map(Math.abs).includes(step));
    if (isUnbroken) return "a note: the balance did not move";
    if (before.title === after.title && !layout.account && !layout.money.currency) return undefined;
  }
  if (balance) return "a balance with no amount";
  if (layout.trades && hasQuantity(row, layout.trades)) return "it moves shares, and no money";
  const isNote = row.cells.filter(Boolean).length === 1 || row.cells.some((cell) => SENTENCE.test(cell));
  return isNote ? "not a transaction" : undefined;
}

const hasText = (row: Row, { texts }: Layout) =>
  texts.length === 0 || texts.some((column) => !isBlank(cellAt(row, column)));
