import type { CategoryId } from "../../../base/categories/tree.ts";
import type { IsoDate, IsoMonth } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { Entry } from "../../../view/household/entries.ts";
import { findingId } from "../../recurring/ids.ts";

export const ANOMALY_TYPES = [
  "category_spike",
  "duplicate_charge",
  "new_merchant",
  "large_transaction",
  "large_for_merchant",
  "rapid_repeat",
] as const;

export const SEVERITIES = ["low", "medium", "high"] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Something in the spending that is worth a look. Amounts are positive. */
export interface Anomaly {
  id: string;
  type: (typeof ANOMALY_TYPES)[number];
  severity: Severity;
  /** The latest payment's date, or the last day of a spike's month. */
  date: IsoDate;
  /** Set for a spike. */
  month?: IsoMonth;
  category: CategoryId;
  currency: Currency;
  /** The month's spending, the one payment, each of the duplicates, or all of the repeats. */
  amountMinor: Minor;
  /** The median that it is measured against. */
  usualMinor?: Minor;
  /** What is at stake: the part above the usual, or the surplus charges. */
  excessMinor: Minor;
  /** The payments in question. For a spike, its largest. */
  evidence: Transaction[];
}

/** The id, date, category and evidence of an anomaly about some payments. The id follows the one stored first. */
export function aboutPayments(kind: "size" | "twins" | "burst", payments: Entry[]) {
  const { date, category, currency } = payments.at(-1) as Entry;
  const evidence = payments.map(({ transaction }) => transaction);
  const first = evidence.reduce((lowest, { id }) => Math.min(lowest, id), Number.POSITIVE_INFINITY);
  return { id: findingId("anm", `${kind} ${first}`), date, category, currency, evidence };
}

/** The severity of a figure, given where medium and high begin. */
export function severityOf(value: number, medium: number, high: number): Severity {
  if (value >= high) return "high";
  return value >= medium ? "medium" : "low";
}
