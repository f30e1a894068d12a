import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Test } from "../../../view/classification/matching/payments.ts";
import type { Entry } from "../../../view/household/entries.ts";

/** What it costs to run a property, its loan aside. */
export const RUNNING_COSTS = ["charges", "fees", "tax", "insurance", "works", "other"] as const;
export const COSTS = ["instalment", "borrower_insurance", ...RUNNING_COSTS] as const;

/** What a payment is to its property. Owner's transfers, deposits and unsorted money are neither rent nor cost. */
export type FlowKind = "rent" | (typeof COSTS)[number] | "owner_transfers" | "deposits" | "unsorted_in";

/** A payment of a property, signed, in the property's currency. */
export interface PropertyFlow {
  entry: Entry;
  date: IsoDate;
  amount: Minor;
  kind: FlowKind;
}

const KIND_BY_CATEGORY: Record<string, FlowKind> = {
  "income.rental": "rent",
  "housing.rental_property_loan": "instalment",
  "housing.mortgage": "instalment",
  "debt.loan_repayment": "instalment",
  "insurance.borrower": "borrower_insurance",
  "housing.property_charges": "charges",
  "housing.property_management": "fees",
  "housing.property_tax": "tax",
  "housing.property_insurance": "insurance",
  "housing.home_insurance": "insurance",
  "housing.renovation": "works",
  "housing.maintenance_diy": "works",
};

/** An entry's amount in a currency, or null if it is in another one. */
export function amountIn(entry: Entry, currency: Currency): Minor | null {
  if (entry.transaction.currency === currency) return entry.originalMinor;
  return entry.currency === currency ? entry.amountMinor : null;
}

/** Sorts one of a property's entries into rent, a kind of cost, or neither. */
export function kindOfFlow(
  { transaction, category, flow, amountMinor }: Entry,
  clues: { paysLoan: boolean; isDeclaredRent: boolean; isDeposit: Test },
): FlowKind {
  if (clues.paysLoan && !transaction.parts) return "instalment";
  const known = KIND_BY_CATEGORY[category];
  if (known && known !== "rent") return known;
  if (category === "transfer.internal" || flow === "saving") return "owner_transfers";
  // In a split, the user has already said which part is rent.
  if (known && transaction.parts) return known;
  if (transaction.tags.includes("deposit") || clues.isDeposit(transaction)) return "deposits";
  if (known) return known;
  if (amountMinor < 0 || flow === "spending") return "other";
  // A tenant's transfer often bears only a name.
  return clues.isDeclaredRent && flow !== "income" ? "rent" : "unsorted_in";
}

/** Flows added up by kind, with costs as positive amounts. */
export function totalsOf(flows: readonly PropertyFlow[]) {
  const kinds: FlowKind[] = ["rent", ...COSTS, "owner_transfers", "deposits", "unsorted_in"];
  const signed = Object.fromEntries(kinds.map((kind) => [kind, 0])) as Record<FlowKind, Minor>;
  for (const { kind, amount } of flows) signed[kind] += amount;
  const totals = { ...signed, net: signed.rent };
  for (const cost of COSTS) {
    totals[cost] = 0 - signed[cost];
    totals.net += signed[cost];
  }
  return totals;
}
