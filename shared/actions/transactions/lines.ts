import { z } from "zod";
import { UNCATEGORIZED } from "../../base/categories/tree.ts";
import { toMajor } from "../../base/money/amount.ts";
import type { Transaction } from "../../view/classification/transaction.ts";

/** An argument that names a transaction. The terminal gives it as typed, and `requireTransaction` judges that. */
export const transactionId = z.union([z.int(), z.string()]).describe("A transaction's id");

export type TransactionRecord = ReturnType<typeof recordOf>;

/** A transaction as a change reports it, and as `--json` prints it. */
export function recordOf(transaction: Transaction) {
  const { id, date, amountMinor, currency, description, merchant, category, account, pending } = transaction;
  return {
    id,
    date,
    amountMinor,
    currency,
    description,
    merchant: merchant.name,
    category,
    account: account.name,
    pending,
    tags: transaction.tags,
    note: transaction.note,
    parts: transaction.parts,
    transferWith: transaction.transferWith?.id ?? null,
  };
}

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
