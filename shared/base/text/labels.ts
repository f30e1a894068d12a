const LABELS: Record<string, string> = {
  atm_withdrawal: "Cash withdrawals",
  bnpl: "Buy now, pay later",
  maintenance_diy: "Maintenance and DIY",
  department_general: "General stores",
  car_loan_lease: "Car loan or lease",
  uncategorized: "Not yet categorised",
};

const PAIRS = new Set(
  "cafes_bars parking_tolls taxi_rideshare books_media gifts_flowers tobacco_press cinema_events software_cloud news_media activities_toys hair_beauty".split(
    " ",
  ),
);

/** A category or group as people read it: "Cafes and bars" for `food.cafes_bars`. */
export function labelOf(categoryOrGroup: string): string {
  const leaf = categoryOrGroup.slice(categoryOrGroup.indexOf(".") + 1);
  if (Object.hasOwn(LABELS, leaf)) return LABELS[leaf] as string;
  const words = leaf.replaceAll("_", PAIRS.has(leaf) ? " and " : " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
