import { memoizeUpTo } from "../collections/memoize.ts";

/** A category's id, `group.leaf`. */
export type CategoryId = string;

const TREE = {
  income: "salary refund bonus gift interest rental other",
  transfer: "internal investment reversed to_people from_people",
  housing: `mortgage rent energy water home_insurance maintenance_diy renovation furniture property_charges
    rental_property_loan property_tax property_management property_insurance`,
  food: "groceries restaurants fast_food cafes_bars food_delivery work_meals",
  transport: "fuel parking_tolls public_transport taxi_rideshare car_maintenance car_loan_lease car_insurance",
  shopping: "marketplace clothing electronics sports_gear books_media gifts_flowers tobacco_press department_general",
  health: "pharmacy doctors health_insurance optician",
  leisure: "cinema_events sports_activities hobbies",
  subscriptions: "video_streaming music_streaming software_cloud telecom news_media memberships",
  travel: "lodging flights trains car_rental activities",
  kids: "childcare school activities_toys",
  insurance: "life borrower pet other",
  debt: "bnpl personal_loan loan_repayment credit_card",
  personal_care: "hair_beauty",
  education: "courses",
  pets: "pets",
  cash: "atm_withdrawal",
  fees: "bank_fees",
  taxes: "taxes",
  charity: "donations",
  other: "uncategorized",
};

/** The line on which reports show money that has no category. */
export const UNCATEGORIZED: CategoryId = "other.uncategorized";

export const GROUPS: readonly string[] = Object.keys(TREE);

export const BUILT_IN_CATEGORIES: ReadonlySet<CategoryId> = new Set(
  Object.entries(TREE).flatMap(([group, leaves]) => leaves.split(/\s+/).map((leaf) => `${group}.${leaf}`)),
);

/** The group of a category: `food` for `food.groceries`. */
export function groupOf(category: CategoryId): string {
  return knownGroups(category);
}

// Reports ask this of every entry, and cutting a text costs more than looking it up.
const knownGroups = memoizeUpTo(1000, (category: CategoryId) => category.slice(0, category.indexOf(".")));

/** Whether a category is the given category, or lies in the given group. */
export function isUnder(category: CategoryId, categoryOrGroup: string): boolean {
  return category === categoryOrGroup || groupOf(category) === categoryOrGroup;
}

/** The category of money that moves between the household's own accounts. */
export const INTERNAL: CategoryId = "transfer.internal";

/** The category of securities bought and sold. */
export const INVESTMENT: CategoryId = "transfer.investment";

/** The category of a row that the bank took back, and of the row that did so. */
export const REVERSED: CategoryId = "transfer.reversed";

/** The category of money sent to a person for no known purpose. Of the transfers, it alone is spending. */
export const TO_PEOPLE: CategoryId = "transfer.to_people";

/** The category of a refund whose purchase is unknown. It lowers spending. */
export const REFUND: CategoryId = "income.refund";

/** Whether a category names something that money is spent on. */
export function isExpense(category: CategoryId): boolean {
  if (category === TO_PEOPLE) return true;
  return !category.startsWith("income.") && !category.startsWith("transfer.") && category !== UNCATEGORIZED;
}
