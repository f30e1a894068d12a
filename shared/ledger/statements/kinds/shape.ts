import { compareText, groupBy, sumBy } from "../../../base/collections/group.ts";
import { median } from "../../../base/collections/statistics.ts";
import { dayNumber, type IsoDate } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { phraseOf } from "../table/vocabulary.ts";

/** The fields of a row that tell of its account's kind. A statement's rows and the ledger's both have them. */
export interface ShapeRow {
  date: IsoDate;
  amountMinor: Minor;
  description: string;
  bankType?: string | null;
  mcc?: string | null;
  counterpartyAccount?: string | null;
  security?: string | null;
}

/** One row, ready to be compared with others. */
export interface Move {
  row: ShapeRow;
  day: number;
  /** Above zero, whichever way the money went. */
  size: Minor;
  isIn: boolean;
  /** The description's folded words. */
  phrase: string;
  /** Its first words, which rows from one party share. */
  party: string;
}

/** An account's rows, split into money out and in, for weighing its kind. Each list is oldest first. */
export interface Shape {
  moves: Move[];
  outs: Move[];
  /** Money in, without refunds. */
  credits: Move[];
  days: number;
}

/** How many of the latest rows are weighed: about a year of a busy account. */
export const MOST_ROWS = 1200;

/** The rows that are enough to judge by. They follow each other, so that a cycle's purchases still add up. */
export function sampleOf<Row>(rows: readonly Row[]): Row[] {
  return rows.slice(-MOST_ROWS);
}

/** The shape of rows in which money out is negative or, if `reversed`, positive. */
export function shapeOf(rows: readonly ShapeRow[], reversed = false): Shape {
  const moves = sampleOf(rows)
    .filter(({ amountMinor }) => amountMinor !== 0)
    .sort((a, b) => compareText(a.date, b.date))
    .map((row) => moveOf(row, reversed));
  const outs = moves.filter(({ isIn }) => !isIn);
  const paid = groupBy(outs, ({ party }) => party);
  const isRefund = ({ party, size }: Move) => !isRound(size) && paid.get(party)?.some((out) => out.size >= size);
  return {
    moves,
    outs,
    credits: moves.filter((move) => move.isIn && !isRefund(move)),
    days: (moves.at(-1)?.day ?? 0) - (moves[0]?.day ?? 0),
  };
}

function moveOf(row: ShapeRow, reversed: boolean): Move {
  const phrase = phraseOf(row.description);
  const words = phrase.split(" ").filter((word) => !/\d/.test(word));
  return {
    row,
    day: dayNumber(row.date),
    size: Math.abs(row.amountMinor),
    isIn: row.amountMinor > 0 !== reversed,
    phrase,
    party: words.slice(0, 3).join(" "),
  };
}

/** Whether an amount is one that a person chose, as for a transfer or cash, and not a sum of prices. */
export function isRound(size: Minor): boolean {
  return size >= 2000 && size % 500 === 0;
}

/** The money in some rows. */
export function totalOf(moves: readonly Move[]): Minor {
  return sumBy(moves, ({ size }) => size);
}

/** The usual number of days from one row to the next. Zero for a single row. */
export function stepOf(moves: readonly Move[]): number {
  return median(moves.slice(1).map(({ day }, at) => day - (moves[at] as Move).day)) ?? 0;
}

/** Whether rows come about a month apart. */
export function isMonthly(moves: readonly Move[]): boolean {
  return Math.abs(stepOf(moves) - 30) <= 5;
}

/** The rows that come again with the same party and amount, a week or more apart. */
export function levelSeries(moves: readonly Move[]): Move[][] {
  return [...groupBy(moves, ({ party, size }) => `${size} ${party}`).values()].filter((own) => stepOf(own) >= 7);
}
