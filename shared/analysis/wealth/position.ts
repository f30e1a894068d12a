import type { IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { Asset } from "../../home/memory/schemas/assets.ts";
import type { Liability } from "../../home/memory/schemas/liability.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { CAPITAL_BASES } from "./loans/loan.ts";

export const WEALTH_CATEGORIES = ["cash", "savings", "investments", "real_estate", "vehicles", "other"] as const;
export const BASES = [...CAPITAL_BASES, "purchase_price"] as const;

export type WealthCategory = (typeof WEALTH_CATEGORIES)[number];
type Kind = Account["type"] | Asset["kind"] | Liability["kind"];

/** One thing that is owned or owed, on one day. */
export interface Position {
  /** The same from day to day, whatever is renamed. */
  key: string;
  account?: string;
  asset?: string;
  liability?: string;
  kind: Kind;
  category: WealthCategory;
  owner: string | null;
  currency: Currency;
  /** Negative for a debt. Null if unknown: `missing` then says what to record. */
  value: Minor | null;
  missing: string[];
  basis: (typeof BASES)[number];
  as_of: IsoDate | null;
  stale: boolean;
  /** It does not exist yet or any more, so its value is a known zero. */
  absent?: boolean;
  link_inferred?: boolean;
}

export const CATEGORY_OF: Record<Kind, WealthCategory> = {
  checking: "cash",
  cash: "cash",
  wallet: "cash",
  investment: "investments",
  credit: "cash",
  savings: "savings",
  regulated_savings: "savings",
  savings_account: "savings",
  employee_savings_plan: "investments",
  life_insurance_savings: "investments",
  securities: "investments",
  pension: "investments",
  crypto: "investments",
  real_estate: "real_estate",
  real_estate_rental: "real_estate",
  mortgage: "real_estate",
  vehicle: "vehicles",
  car_loan: "vehicles",
  loa: "vehicles",
  lld: "vehicles",
  loan: "other",
  consumer_loan: "other",
  bnpl: "other",
  other: "other",
};
