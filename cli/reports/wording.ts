import { labelOf } from "../../shared/base/messages/labels.ts";
import { formatMajor } from "../../shared/base/money/amount.ts";

type Basis = { months: number; from: string | null; to: string | null; up_to_day?: number };

/** Writes amounts of one currency, and a dash for one that is unknown. */
export function moneyIn(currency: string): (major: number | null | undefined) => string {
  return (major) => (major == null ? "-" : formatMajor(major, currency));
}

/** Writes differences in one currency, each with its sign. */
export function changeIn(currency: string): (major: number | null) => string {
  return (major) => `${major !== null && major > 0 ? "+" : ""}${moneyIn(currency)(major)}`;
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
