/** Any of the product's own words as a label: `four_weekly` becomes "Four weekly". */
export function label(word: string): string {
  const words = word.replace(/[_-]+/g, " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

// The categories whose id does not read well as it is.
const CATEGORY_LABELS: Record<string, string> = {
  transfer: "Transfers",
  kids: "Children",
  "income.other": "Other income",
  "income.rental": "Rent received",
  "income.gift": "Gifts received",
  "income.refund": "Refunds",
  "transfer.internal": "Between own accounts",
  "transfer.investment": "Investments",
  "transfer.reversed": "Reversed by the bank",
  "transfer.to_people": "Sent to people",
  "transfer.from_people": "Received from people",
  "housing.maintenance_diy": "Maintenance and DIY",
  "food.cafes_bars": "Cafés and bars",
  "transport.parking_tolls": "Parking and tolls",
  "transport.taxi_rideshare": "Taxis and rides",
  "transport.car_loan_lease": "Car loan or lease",
  "shopping.books_media": "Books and media",
  "shopping.gifts_flowers": "Gifts and flowers",
  "shopping.tobacco_press": "Tobacco and press",
  "shopping.department_general": "General stores",
  "leisure.cinema_events": "Cinema and events",
  "leisure.sports_activities": "Sport",
  "subscriptions.software_cloud": "Software and cloud",
  "subscriptions.telecom": "Phone and internet",
  "subscriptions.news_media": "News",
  "travel.activities": "Holiday activities",
  "kids.activities_toys": "Activities and toys",
  "insurance.life": "Life insurance",
  "insurance.borrower": "Borrower's insurance",
  "insurance.pet": "Pet insurance",
  "insurance.other": "Other insurance",
  "debt.bnpl": "Buy now, pay later",
  "personal_care.hair_beauty": "Hair and beauty",
  "cash.atm_withdrawal": "Cash withdrawals",
  "other.uncategorized": "Uncategorised",
};

/** The name of a category, or of a group. */
export function categoryLabel(category: string | null): string {
  const id = category ?? "other.uncategorized";
  return CATEGORY_LABELS[id] ?? label(id.slice(id.indexOf(".") + 1));
}

/** The group of a category. A group is its own. */
export function groupOf(category: string | null): string {
  return category?.split(".")[0] ?? "other";
}

/** The name of a category's group, unless that adds nothing or would make spending look like a transfer. */
export function groupNote(category: string | null): string | false {
  const name = categoryLabel(groupOf(category));
  return category !== "transfer.to_people" && name !== categoryLabel(category) && name;
}

/** The types of account, each with its name. */
export const ACCOUNT_TYPES = [
  ["checking", "Checking"],
  ["savings", "Savings"],
  ["credit", "Credit card"],
  ["loan", "Loan"],
  ["wallet", "Payment app"],
  ["investment", "Investments"],
  ["cash", "Cash"],
] as const;

export function accountTypeLabel(type: string): string | undefined {
  return ACCOUNT_TYPES.find(([each]) => each === type)?.[1];
}
