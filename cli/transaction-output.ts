import type { TransactionRecord } from "../shared/actions/transactions/lines.ts";
import { formatMinor } from "../shared/base/money/amount.ts";
import { oneLine, shorten } from "../shared/base/text/words.ts";
import { printTable } from "./output.ts";

/** A transaction on one line. */
export function summaryOf({ id, date, amountMinor, currency, merchant, account }: TransactionRecord): string {
  return oneLine(`${id} (${date}, ${formatMinor(amountMinor, currency)}, ${shorten(merchant, 36)}, ${account})`);
}

/** A transaction's category in words, or the categories of its split. */
export function categoriesOf({ category, parts }: TransactionRecord): string {
  return parts?.map((part) => part.category).join(" + ") ?? category ?? "uncategorised";
}

/** Prints transactions as a table. Tags and notes get a column when there are any. */
export function printTransactions(transactions: readonly TransactionRecord[]): void {
  const remarksOf = ({ tags, note }: TransactionRecord) =>
    [...tags.map((tag) => `#${tag}`), shorten(note ?? "", 40)].join(" ");
  const hasRemarks = transactions.some(({ tags, note }) => tags.length > 0 || note !== null);
  printTable(transactions, [
    ["Id", ({ id }) => String(id), "right"],
    ["Date", ({ date, pending }) => (pending ? `${date} pending` : date)],
    ["Amount", ({ amountMinor, currency }) => formatMinor(amountMinor, currency), "right"],
    ["Merchant", ({ merchant }) => shorten(merchant, 36)],
    ["Category", categoriesOf],
    ["Account", ({ account }) => account],
    [hasRemarks ? "Tags and note" : "", remarksOf],
  ]);
}
