import { type CategoryId, groupOf, isExpense } from "../../shared/base/categories/tree.ts";
import { groupBy, sumBy } from "../../shared/base/collections/group.ts";
import type { Cadence } from "../../shared/base/dates/cadence.ts";
import { type IsoDate, type IsoMonth, monthOf } from "../../shared/base/dates/dates.ts";
import type { Minor } from "../../shared/base/money/amount.ts";
import type { Amount } from "../../shared/ledger/demo/amounts.ts";
import type { DemoRow } from "../../shared/ledger/demo/book.ts";
import type { Schedule } from "../../shared/ledger/demo/schedules.ts";
import type { Line, Move } from "../../shared/ledger/demo/script.ts";

/** Payments that truly recur on one account. */
export interface TrueSeries extends Pick<DemoRow, "account" | "merchant" | "category"> {
  cadence: Cadence;
  fixed: boolean;
  ended: boolean;
  /** Booked payments, oldest first. */
  rows: DemoRow[];
  /** Dated by the first payment at the new price. A bill that varies has none. */
  priceSteps: { date: IsoDate; beforeMinor: Minor; afterMinor: Minor }[];
}

/** The recurring series among a demo's rows. */
export function trueSeries(rows: readonly DemoRow[]): TrueSeries[] {
  const booked = rows.filter((row) => !row.pending);
  return [...groupBy(booked, (row) => row.source)].flatMap(([source, own]) => {
    if (!source) return [];
    const [{ cadence, ended = false }, { fixed = false }] = termsOf(source);
    if (!cadence) return [];
    return [...groupBy(own, (row) => row.account)].map(([account, payments]) => {
      const { merchant, category } = payments[0] as DemoRow;
      const priceSteps = fixed ? stepsOf(payments) : [];
      return { account, merchant, category, cadence, fixed, ended, rows: payments, priceSteps };
    });
  });
}

/** Each month's booked income and spending, both positive. Refunds reduce spending, and own transfers are neither. */
export function trueMonths(rows: readonly DemoRow[]): { month: IsoMonth; incomeMinor: Minor; spendingMinor: Minor }[] {
  const counted = rows.filter((row) => !row.pending && (isExpense(row.category) || groupOf(row.category) === "income"));
  return [...groupBy(counted, (row) => monthOf(row.date))].map(([month, own]) => ({
    month,
    incomeMinor: sumBy(own, (row) => (isIncome(row.category) ? row.amountMinor : 0)),
    spendingMinor: sumBy(own, (row) => (isIncome(row.category) ? 0 : -row.amountMinor)),
  }));
}

function isIncome(category: CategoryId): boolean {
  return groupOf(category) === "income" && category !== "income.refund";
}

function termsOf(source: Line | Move): [Schedule, Amount] {
  return isLine(source) ? [source[1], source[2]] : [source[2], source[3]];
}

function isLine(source: Line | Move): source is Line {
  return typeof source[0] === "string";
}

function stepsOf(payments: DemoRow[]): TrueSeries["priceSteps"] {
  return payments.flatMap(({ date, amountMinor: afterMinor }, index) => {
    const beforeMinor = payments[index - 1]?.amountMinor ?? afterMinor;
    return beforeMinor === afterMinor ? [] : { date, beforeMinor, afterMinor };
  });
}
