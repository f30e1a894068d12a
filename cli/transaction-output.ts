import { formatMinor } from "../shared/base/money/amount.ts";
import { oneLine, shorten } from "../shared/base/text/words.ts";
import type { Transaction } from "../shared/view/classification/transaction.ts";
import { printTable } from "./output.ts";

/** A transaction as `--json` prints it. */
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

/** A transaction on one line. */
export function summaryOf({ id, date, amountMinor, currency, merchant, account }: Transaction): string {
  return oneLine(
    `${id} (${date}, ${formatMinor(amountMinor, currency)}, ${shorten(merchant.name, 36)}, ${account.name})`,
  );
}

/** A transaction's category in words, or the categories of its split. */
export function categoriesOf({ category, parts }: Transaction): string {
  return parts?.map((part) => part.category).join(" + ") ?? category ?? "uncategorised";
}

/** Prints transactions as a table. Tags and notes get a column when there are any. */
export function printTransactions(transactions: readonly Transaction[]): void {
  const remarksOf = ({ tags, note }: Transaction) =>
    [...tags.map((tag) => `#${tag}`), shorten(note ?? "", 40)].join(" ");
  const hasRemarks = transactions.some(({ tags, note }) => tags.length > 0 || note !== null);
  printTable(transactions, [
    ["Id", ({ id }) => String(id), "right"],
    ["Date", ({ date, pending }) => (pending ? `${date} pending` : date)],
    ["Amount", ({ amountMinor, currency }) => formatMinor(amountMinor, currency), "right"],
    ["Merchant", ({ merchant }) => shorten(merchant.name, 36)],
    ["Category", categoriesOf],
    ["Account", ({ account }) => account.name],
    [hasRemarks ? "Tags and note" : "", remarksOf],
  ]);
}
