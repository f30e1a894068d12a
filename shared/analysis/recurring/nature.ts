import { type CategoryId, isUnder } from "../../base/categories/tree.ts";
import { memoize } from "../../base/collections/memoize.ts";
import type { Transaction } from "../../view/classification/transaction.ts";

/**
 * How likely a payment is to be owed again. `contract`: usually. `everyday`: bought at will. `habit`: bought at will
 * and often, so that even the same amount each week is no bill. `open`: nothing tells.
 */
export type Nature = "contract" | "open" | "everyday" | "habit";

const listed = (text: string) => text.split(/\s+/);

// The first row that holds a category, or its group, decides.
const BY_CATEGORY: [Nature, string[]][] = [
  [
    "habit",
    listed("food.groceries food.restaurants food.fast_food food.cafes_bars food.work_meals transport.fuel cash"),
  ],
  [
    "everyday",
    listed(`food shopping travel personal_care transport.parking_tolls transport.taxi_rideshare housing.furniture
      transport.car_maintenance health.pharmacy health.doctors health.optician leisure.cinema_events leisure.hobbies`),
  ],
  ["open", listed("housing.maintenance_diy housing.renovation income.gift income.bonus")],
  [
    "contract",
    listed(`subscriptions housing insurance debt taxes fees income kids.childcare kids.school health.health_insurance
      transport.car_loan_lease transport.car_insurance`),
  ],
];

/** The nature of a payment, from its category, else from how it was paid. */
export function natureOf(payment: Transaction): Nature {
  const { category, account, otherAccount } = payment;
  // What the bank pays to a payment app is whatever was bought there.
  if (otherAccount?.type === "wallet") return "everyday";
  const nature = category ? natureOfCategory(category) : "open";
  if (nature !== "open") return nature;
  const paysOffDebt = otherAccount && [account, otherAccount].some(({ type }) => type === "credit" || type === "loan");
  return paysOffDebt || isCollected(payment) ? "contract" : "open";
}

/** Whether the bank's wording shows money taken under a standing agreement. */
export function isCollected({ operation }: Transaction): boolean {
  return operation === "direct_debit" || operation === "loan_instalment" || operation === "card_payment";
}

/** Whether something is bought at will, so that only the very same price on the very same day makes a series. */
export function isAtWill(nature: Nature): boolean {
  return nature === "everyday" || nature === "habit";
}

const natureOfCategory = memoize(
  (category: CategoryId): Nature =>
    BY_CATEGORY.find(([, entries]) => entries.some((entry) => isUnder(category, entry)))?.[0] ?? "open",
);
