import { type CategoryId, isExpense } from "../../../base/categories/tree.ts";
import type { Decide } from "../step.ts";
import type { Transaction } from "../transaction.ts";

export const RENTAL_LOAN: CategoryId = "housing.rental_property_loan";

/** Whether a row pays one of the household's loan accounts. That is spending, though it has two legs. */
export function paysLoan({ amountMinor, account, otherAccount }: Transaction): boolean {
  return amountMinor < 0 && otherAccount?.type === "loan" && account.type !== "loan";
}

/** The category of such a payment: the kind of loan, if a later step knows it. */
export function instalmentCategory(transaction: Transaction, later: Decide): CategoryId {
  const category = later(transaction)?.category;
  if (category && isExpense(category)) return category;
  const isRental = [transaction.account, transaction.otherAccount].some((account) => account?.purpose === "rental");
  return isRental ? RENTAL_LOAN : "debt.loan_repayment";
}
