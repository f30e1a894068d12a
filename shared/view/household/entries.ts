import { type CategoryId, groupOf, REFUND, TO_PEOPLE, UNCATEGORIZED } from "../../base/categories/tree.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { type Converter, convertParts } from "../../ledger/rates/convert.ts";
import type { Part, Transaction } from "../classification/transaction.ts";
import { isSaving } from "./saving.ts";

export const FLOWS = ["spending", "income", "saving", "transfer", "uncategorized_in"] as const;

/** What money does for the household. Every booked cent has exactly one flow. */
export type Flow = (typeof FLOWS)[number];

/** What reports add up: a transaction, one part of a split, or the fee that a transfer lost. */
export interface Entry {
  transaction: Transaction;
  date: IsoDate;
  /** Signed, in `currency`. */
  amountMinor: Minor;
  /** The household's, unless there is no rate for the transaction's own. */
  currency: Currency;
  /** The amount in the transaction's own currency. */
  originalMinor: Minor;
  category: CategoryId;
  flow: Flow;
}

/** The entries of the transactions, in the same order, converted wherever there is a converter and a rate. */
export function entriesOf(transactions: readonly Transaction[], converter?: Converter): Entry[] {
  const entries: Entry[] = [];
  for (const transaction of transactions) {
    const { date } = transaction;
    const parts = transaction.parts ?? partsWithFee(transaction);
    const converted = converter && convertedParts(transaction, parts, converter);
    const currency = converted ? converter.currency : transaction.currency;
    for (let index = 0; index < (parts?.length ?? 1); index++) {
      const part = parts?.[index] ?? transaction;
      const category = part.category ?? UNCATEGORIZED;
      const originalMinor = part.amountMinor;
      const amountMinor = converted?.[index] ?? originalMinor;
      const flow = flowOf(transaction, category, originalMinor);
      entries.push({ transaction, date, amountMinor, currency, originalMinor, category, flow });
    }
  }
  return entries;
}

/** How many transactions some entries come from. They must be in the view's order, where a split's parts lie together. */
export function countTransactions(entries: readonly Entry[]): number {
  let count = 0;
  let last: Transaction | undefined;
  for (const { transaction } of entries) {
    if (transaction !== last) count++;
    last = transaction;
  }
  return count;
}

/** Whether an entry's amount rests on an exchange rate. */
export function isConverted(entry: Entry): boolean {
  return entry.currency !== entry.transaction.currency;
}

function partsWithFee({ amountMinor, feeMinor, category }: Transaction): Part[] | null {
  if (!feeMinor) return null;
  return [
    { amountMinor: amountMinor + feeMinor, category: category ?? UNCATEGORIZED },
    { amountMinor: -feeMinor, category: "fees.bank_fees" },
  ];
}

function convertedParts(
  { amountMinor, currency, date }: Transaction,
  parts: readonly Part[] | null,
  converter: Converter,
): Minor[] | null {
  if (currency === converter.currency) return null;
  return convertParts(converter, parts?.map((part) => part.amountMinor) ?? [amountMinor], currency, date);
}

/** The flow of an amount in a category. This is the one definition of spending, income and saving. */
export function flowOf(transaction: Transaction, category: CategoryId, amountMinor: Minor): Flow {
  if (isSaving(transaction, category)) return "saving";
  const group = groupOf(category);
  if (group === "transfer" && category !== TO_PEOPLE) return "transfer";
  if (group === "income") return category === REFUND ? "spending" : "income";
  // Unknown money out was spent on something. Unknown money in may be pay, a refund or a transfer.
  return category === UNCATEGORIZED && amountMinor > 0 ? "uncategorized_in" : "spending";
}
