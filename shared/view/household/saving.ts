import { type CategoryId, INTERNAL, INVESTMENT } from "../../base/categories/tree.ts";
import { purposeOf } from "../../ledger/store/accounts.ts";
import type { Transaction } from "../classification/transaction.ts";

/**
 * Whether money is put aside, or taken back if it comes in. Of a transfer's two legs only one counts, or they would
 * cancel out: the one outside the savings account, else the tagged one, else the debit.
 */
export function isSaving(transaction: Transaction, category: CategoryId): boolean {
  const { account, otherAccount, transferWith, amountMinor } = transaction;
  // Money that buys securities from inside a broker's account was counted when it went there.
  if (category === INVESTMENT) return purposeOf(account) !== "savings" && account.type !== "investment";
  if (otherAccount && category === INTERNAL && !transaction.isPayPassedOn) {
    const isInSavings = purposeOf(account) === "savings";
    if (isInSavings !== (purposeOf(otherAccount) === "savings")) return !isInSavings;
  }
  if (!isTaggedAsSaving(transaction)) return false;
  return !(transferWith && amountMinor > 0 && isTaggedAsSaving(transferWith));
}

function isTaggedAsSaving({ tags }: Transaction): boolean {
  return tags.includes("savings") || tags.includes("investment");
}
