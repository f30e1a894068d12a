import { groupOf } from "../../base/categories/tree.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Flow } from "../../view/household/entries.ts";
import type { SeriesKind } from "./series.ts";

const LOANS = ["housing.mortgage", "housing.rental_property_loan", "transport.car_loan_lease"];

/** What sort of series a payment belongs to. */
export function seriesKindOf(payment: Transaction, flow: Flow): SeriesKind {
  const { amountMinor, operation, account, otherAccount } = payment;
  const category = payment.category ?? "";
  const receiver = amountMinor > 0 ? account : otherAccount;
  const isMove = flow === "transfer" || flow === "saving";
  if (operation === "card_payment" || category === "debt.credit_card") return "card_payment";
  if (isMove && receiver?.type === "credit") return "card_payment";
  if (amountMinor < 0 && otherAccount?.type === "loan") return "loan";
  if (isMove) return "transfer";
  if (amountMinor > 0) return category === "income.salary" ? "salary" : "other_income";
  if (operation === "loan_instalment" || groupOf(category) === "debt" || LOANS.includes(category)) return "loan";
  if (category === "subscriptions.telecom") return "bill";
  return groupOf(category) === "subscriptions" || category === "leisure.sports_activities" ? "subscription" : "bill";
}
