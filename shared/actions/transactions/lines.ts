import { UNCATEGORIZED } from "../../base/categories/tree.ts";
import { toMajor } from "../../base/money/amount.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { type Entry, isConverted } from "../../view/household/entries.ts";

/** A whole transaction, as the pages show it. */
export function transactionLine(transaction: Transaction) {
  const { id, date, amountMinor, currency, merchant, description, account, category, pending, tags, note } =
    transaction;
  return {
    id,
    date,
    amount: toMajor(amountMinor, currency),
    currency,
    merchant: merchant.name,
    description,
    account: account.name,
    category: category ?? UNCATEGORIZED,
    pending,
    tags,
    note,
  };
}

/** A line of the list: a transaction, or one part of it, in which case `part_of` is the whole amount. */
export function entryLine(entry: Entry) {
  const { transaction, originalMinor, amountMinor, currency, category, flow } = entry;
  const whole = transactionLine(transaction);
  return {
    ...whole,
    amount: toMajor(originalMinor, transaction.currency),
    part_of: originalMinor === transaction.amountMinor ? null : whole.amount,
    converted: isConverted(entry) ? { amount: toMajor(amountMinor, currency), currency } : null,
    category,
    flow,
  };
}
