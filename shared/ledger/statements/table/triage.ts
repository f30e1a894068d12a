import { memoize } from "../../../base/collections/memoize.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { shorten } from "../../../base/text/words.ts";
import type { Report } from "../report.ts";
import { dayPart, isDate } from "../values/written-date.ts";
import { writtenNumber } from "../values/written-number.ts";
import type { Column } from "./columns.ts";
import { dateRole } from "./header-words.ts";
import type { Layout } from "./layout.ts";
import { hasTransactionShape, isUndatedNote, looksLikeTransaction } from "./notes.ts";
import { cellAt, isBlank, type Row } from "./row.ts";
import { namesSummary, type Status, type Summary, statusOf, summaryOf } from "./row-words.ts";
import type { Section } from "./sections.ts";
import { shiftMender } from "./shifted-cells.ts";
import type { Title } from "./title.ts";

/** A row that has a date and may be a transaction. */
export interface Candidate {
  row: Row;
  title: Title;
  dateText: string;
  pending: boolean;
}

/** A row that states a balance. */
export interface BalanceRow {
  row: Row;
  title: Title;
  kind: Summary;
  /** Its date and amount, if it was read as a transaction would be. */
  read?: { date: IsoDate; amount: Minor };
}

export type TitledSection = Section & { facts: Title };

/** A table's rows, divided by what they seem to be. */
export interface Triaged {
  candidates: Candidate[];
  balances: BalanceRow[];
  /** Rows that look like transactions but have no date. Those that turn out to be no totals cannot be read. */
  undated: { row: Row; title: Title; reason: Message }[];
}

/** Sorts a table's rows into transactions and balances, and reports every other row. */
export function triage(sections: TitledSection[], layout: Layout, report: Report): Triaged {
  const sorted: Triaged = { candidates: [], balances: [], undated: [] };
  const hasDate = memoize(isDate);
  for (const section of sections) {
    for (const row of section.title) {
      const kind = summaryIn(row, []);
      if (kind && kind !== "total") sorted.balances.push({ row, title: section.facts, kind });
      else if (isStrayTransaction(row, layout)) report.unreadable(row, message("unreadable.above_header"));
    }
    triageBody(section, layout, (row) => hasDate(dayPart(cellAt(row, layout.date))), { ...sorted, report });
  }
  return sorted;
}

function isStrayTransaction(row: Row, layout: Layout): boolean {
  const hasFigures = isDate(cellAt(row, layout.date)) && hasAmount(row, layout);
  return hasFigures && hasTransactionShape(row, layout) && !row.cells.some(namesSummary);
}

function triageBody(
  section: TitledSection,
  layout: Layout,
  hasDate: (row: Row) => boolean,
  { candidates, balances, undated, report }: Triaged & { report: Report },
): void {
  const title = section.facts;
  const statusIn = statusReader(layout);
  const mend = shiftMender(section, layout);
  const isBare = bareEndFinder(section, layout);
  const [first = 0, last = 0] = [section.body.find(hasDate)?.line, section.body.findLast(hasDate)?.line];
  let pending = title.isPending;
  let isFooter = false;
  for (const row of section.body) {
    const isWhole = mend(row);
    const booking = cellAt(row, layout.date);
    const isDated = hasDate(row);
    const status = statusIn(row, isDated);
    const dateText = isDated || !(isBlank(booking) || status) ? booking : cellAt(row, layout.otherDate);
    const stated = isDated ? [] : balancesInColumns(row, title, layout);
    const isInside = row.line > first && row.line < last;
    const mayBeTransaction = isDated || looksLikeTransaction(row, layout, isInside);
    const kind = isBare(row) ? "balance" : summaryIn(row, mayBeTransaction ? layout.texts : []);
    if (stated.length > 0 && !kind) {
      balances.push(...stated);
      report.skip(row, message("skipped.balance"));
    }
    // Among transactions, "Total" is a filling station until the arithmetic says otherwise.
    else if (kind && !(kind === "total" && mayBeTransaction)) {
      if (kind !== "total") balances.push({ row, title, kind });
      report.skip(row, message(kind === "total" ? "skipped.total" : "skipped.balance"));
      isFooter = row.line > last;
    } else if (status === "void")
      report.skip(row, message("skipped.void", { status: cellAt(row, layout.status) || booking }));
    else if (cellAt(row, layout.money.direction) === "Memo") report.skip(row, message("skipped.memo"));
    else if (!isWhole && row.cells.some(isDate)) report.unreadable(row, message("unreadable.more_cells"));
    else if (isDated || isDate(dateText))
      candidates.push({ row, title, dateText, pending: status ? status === "pending" : pending });
    else if (status === "pending" && hasAmount(row, layout)) report.skip(row, message("skipped.undated"));
    else if (!isFooter && !isUndatedNote(row, layout, isInside))
      undated.push({ row, title, reason: whyUndated(booking) });
    else {
      const heading = statusOf(row.cells.join(" "));
      if (heading) pending = heading === "pending";
      report.skip(row, message("skipped.text"));
    }
  }
}

const whyUndated = (text: string) =>
  text === "" ? message("unreadable.no_date") : message("unreadable.date", { text: shorten(text, 40) });

// A balance row says nothing else in its `texts`, while a payment's note may well say "Statement balance".
function summaryIn(row: Row, texts: Column[]): Summary | undefined {
  for (const cell of row.cells) {
    const kind = cell.length > 2 && summaryOf(cell);
    if (kind) return texts.every((column) => [cell, ""].includes(cellAt(row, column))) ? kind : undefined;
  }
  return undefined;
}

/** The figures under headers such as "Ending Balance", which payment apps give on rows of their own. */
function balancesInColumns(row: Row, title: Title, { columns, money }: Layout): BalanceRow[] {
  if (money.plans[0]?.parts.some(({ column }) => !isBlank(cellAt(row, column)))) return [];
  return columns.flatMap((column) => {
    const [kind, figure] = [summaryOf(column.header), cellAt(row, column)];
    const isStated = (kind === "opening" || kind === "closing") && writtenNumber(figure);
    return isStated ? [{ row: { line: row.line, cells: [figure] }, title, kind }] : [];
  });
}

/** Finds the short, wordless last row in which some exports with no header give the balance. */
function bareEndFinder({ header, body }: Section, { texts }: Layout): (row: Row) => boolean {
  const [before, last] = body.slice(-2);
  if (header || !before || !last || last.cells.length >= before.cells.length) return () => false;
  const hasWords = (row: Row) => row.cells.some((cell) => /\p{L}{3}/u.test(cell));
  return (row) => row === last && texts.length > 0 && hasWords(before) && !hasWords(last) && row.cells.some(isDate);
}

function hasAmount(row: Row, { money }: Layout): boolean {
  return money.all.some((column) => /\d/.test(cellAt(row, column)));
}

function statusReader({ status, date, otherDate }: Layout): (row: Row, isDated: boolean) => Status | undefined {
  const isFlag = status?.label.includes("pending");
  const inColumn = memoize((text: string) => (isFlag && /^(?:true|yes|y|1)$/i.test(text) ? "pending" : statusOf(text)));
  const waitsForBooking = otherDate && dateRole(date.label) === "booking";
  return (row, isDated) => {
    const stated = inColumn(cellAt(row, status));
    if (stated || isDated) return stated;
    const booking = cellAt(row, date);
    return isBlank(booking) && waitsForBooking && isDate(cellAt(row, otherDate)) ? "pending" : statusOf(booking);
  };
}
