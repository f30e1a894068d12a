import type { CategoryId } from "../../base/categories/tree.ts";
import type { Cadence } from "../../base/dates/cadence.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { Contract } from "../../home/memory/schemas/contract.ts";
import type { Liability } from "../../home/memory/schemas/liability.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Flow } from "../../view/household/entries.ts";
import type { Merchant } from "../../view/merchants/merchant.ts";
import type { Amounts } from "./amounts.ts";
import type { Schedule } from "./schedule.ts";

export const SERIES_KINDS = [
  "bill",
  "subscription",
  "loan",
  "salary",
  "other_income",
  "transfer",
  "card_payment",
] as const;

export type SeriesKind = (typeof SERIES_KINDS)[number];

export const STATUSES = ["active", "overdue", "ended"] as const;
export const CONFIDENCES = ["low", "medium", "high"] as const;

/** Where a series stands. */
export interface Standing {
  status: (typeof STATUSES)[number];
  /** The first payment that the ledger does not hold. It is past when overdue or when the data is old; null if ended. */
  nextDate: IsoDate | null;
  /** The last day for which the account's transactions are known. */
  knownUntil: IsoDate;
  /** The months, 1 to 12, in which it is never paid, such as a school's holidays. */
  pausedMonths: number[];
}

/** Payments that recur. Amounts are signed like the ledger, in the payments' own currency. */
export interface Series extends Amounts, Standing {
  id: string;
  direction: "in" | "out";
  /** The account of the latest payment. */
  account: Account;
  /** The household's own account at the other end. If that one is imported too, its leg is a series of its own. */
  otherAccount: Account | null;
  merchant: Merchant;
  category: CategoryId | null;
  flow: Flow;
  kind: SeriesKind;
  currency: Currency;
  cadence: Cadence;
  schedule: Schedule;
  /** A varying bill's last twelve months if they are known, else the expected amount times the payments of a year. */
  yearlyMinor: Minor;
  /** Oldest first. The latest may be pending. */
  payments: readonly Transaction[];
  confidence: (typeof CONFIDENCES)[number];
  /** What the user said of it. */
  decision: "confirmed" | "dismissed" | null;
  contract: Contract | null;
  liability: Liability | null;
}
