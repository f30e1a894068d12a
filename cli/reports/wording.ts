import { labelOf } from "../../shared/base/messages/labels.ts";
import { formatMajor } from "../../shared/base/money/amount.ts";

type Basis = { months: number; from: string | null; to: string | null; up_to_day?: number };

/** Writes an amount in major units, of a currency that is already chosen. */
export type Money = (major: number | null | undefined) => string;

/** Writes amounts of one currency, and `unknown` in place of one that is not known. */
export function moneyIn(currency: string, unknown = "-"): Money {
  return (major) => (major == null ? unknown : formatMajor(major, currency));
}

/** Writes differences in one currency, each with its sign. */
export function changeIn(currency: string): Money {
  return (major) => `${(major ?? 0) > 0 ? "+" : ""}${moneyIn(currency)(major)}`;
}

/** A category with its group: "Food / Groceries". */
export function categoryText(category: string): string {
  return [...new Set([labelOf(category.split(".")[0] ?? ""), labelOf(category)])].join(" / ");
}

/** The months that a usual figure rests on: "3 months (2026-01 to 2026-03)". */
export function basisText({ months, from, to, up_to_day }: Basis): string {
  const span = months === 1 ? `1 month (${from})` : `${months} months (${from} to ${to})`;
  return up_to_day ? `${span}, each up to day ${up_to_day}` : span;
}

/** An interest rate with all its decimals, or a question mark if it is not known. */
export function rate(percent: number | null): string {
  return percent === null ? "?" : `${percent}%`;
}

/** A code in snake_case as people read it. */
export const spaced = (code: string) => code.replaceAll("_", " ");

/** The remarks that apply, with commas between them. */
export const listOf = (...remarks: (string | false | null | undefined)[]) => remarks.filter(Boolean).join(", ");
