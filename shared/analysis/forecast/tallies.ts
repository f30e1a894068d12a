import { INTERNAL, INVESTMENT, isExpense, REFUND, REVERSED } from "../../base/categories/tree.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { dayNumber } from "../../base/dates/dates.ts";
import { isDebt, isSpendable } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { isOneOff } from "../scope/flows.ts";
import { isPaymentOnCard } from "./cards/payments.ts";

/** An account's sums for each day of a span. `History` says what each holds. */
export interface Tallies {
  /** The `dayNumber` at index 0. */
  first: number;
  change: Float64Array;
  moved: Float64Array;
  spent: Float64Array;
  essential: Float64Array;
  unscheduled: Float64Array;
}

const SUMS = ["change", "moved", "spent", "essential", "unscheduled"] as const;
const ESSENTIALS = ["food.groceries", "transport.fuel", "transport.public_transport", "health.pharmacy"];

/**
 * The tallies of the days after `first` up to `last`, as if no row followed a schedule. A list of rows, oldest first,
 * is read once, however many spans are asked of it.
 */
export function talliesOf(rows: readonly Transaction[], first: number, last: number): Tallies {
  const [all, span] = [wholeOf(rows), blank(first, last)];
  const from = Math.max(first + 1, all.first);
  if (from > last) return span;
  for (const sum of SUMS) span[sum].set(all[sum].subarray(from - all.first, last + 1 - all.first), from - first);
  return span;
}

/** Adds a row to the sums of money that follows no schedule, or with `times` -1 takes it out again. */
export function countUnscheduled(tallies: Tallies, row: Transaction, times: 1 | -1): void {
  const index = dayNumber(row.date) - tallies.first;
  const amount = times * row.amountMinor;
  if (isOwnMove(row)) addAt(tallies.moved, index, amount);
  if (!isEveryday(row)) return;
  addAt(tallies.unscheduled, index, amount);
  if (isSpending(row)) addAt(tallies.spent, index, -amount);
  if (ESSENTIALS.includes(row.category ?? "")) addAt(tallies.essential, index, -amount);
}

/** Whether an account is a payment app that the bank feeds. Its purchases are projected where they are paid: at the bank. */
export function isPassedThrough(account: Account): boolean {
  return account.type === "wallet" && !isSpendable(account);
}

/** Adds to one day's sum. */
export function addAt(sums: Float64Array, index: number, amount: number): void {
  sums[index] = (sums[index] as number) + amount;
}

/** Whether a row may be repeated by habit: it is no move between own accounts, and not tagged as a one-off. */
export function isEveryday(row: Transaction): boolean {
  const { account, otherAccount } = row;
  if (account.type === "cash" || isOwnMove(row) || row.category === REVERSED) return false;
  if (otherAccount && otherAccount.type !== "credit" && !isPassedThrough(otherAccount)) return false;
  return !(account.type === "credit" && isPaymentOnCard(row)) && !isOneOff({ transaction: row });
}

const wholeOf = oncePer((rows: readonly Transaction[]): Tallies => {
  const [first = 0, last = 0] = [rows[0], rows.at(-1)].map((row) => row && dayNumber(row.date));
  const tallies = blank(first, last);
  for (const row of rows) {
    addAt(tallies.change, dayNumber(row.date) - first, row.amountMinor);
    countUnscheduled(tallies, row, 1);
  }
  return tallies;
});

function blank(first: number, last: number): Tallies {
  const zeros = () => new Float64Array(last - first + 1);
  return { first, change: zeros(), moved: zeros(), spent: zeros(), essential: zeros(), unscheduled: zeros() };
}

/** Whether a row moves money between own accounts. Unless it recurs, such a move is a choice, and is not forecast. */
function isOwnMove({ account, otherAccount, category }: Transaction): boolean {
  if (otherAccount === null) return category === INVESTMENT;
  return !isDebt(account) && !isDebt(otherAccount) && !isPassedThrough(otherAccount);
}

function isSpending({ amountMinor, category, otherAccount }: Transaction): boolean {
  if (category === INTERNAL) return amountMinor < 0 && otherAccount !== null;
  return amountMinor < 0 || category === REFUND || (category !== null && isExpense(category));
}
