import { expect, test } from "vitest";
import { roundedLimit } from "../../../../../shared/analysis/plans/budgets/suggestions.ts";
import { homeOn, months, paid } from "../../../../support/recurring.ts";

test("a suggestion is the rounded median of six covered months, without small or unknown spending", async () => {
  const home = await homeOn("2026-08-10", [
    ...paid("KROGER", months("2026-01", 1, 8), "-999.00 -300.00 -410.00 -330.00 -900.00 -322.00 -280.00 -5.00"),
    ...paid("STARBUCKS", months("2026-01", 5, 8), "-9.00"),
    ...paid("ZZQX 4471", months("2026-01", 9, 8), "-80.00"),
  ]);
  const { suggestions, total_suggested } = await home.tool("budget_suggestions");
  // February to July, in order: 280 300 322 330 410 900.
  expect(suggestions).toMatchObject([
    { category: "food.groceries", median: 326, suggested: 330, lowest: 280, highest: 900, months: 6, months_over: 2 },
  ]);
  expect(total_suggested).toBe(330);
});

test.each([
  [42_49, "USD", 40_00],
  [97_50, "USD", 100_00],
  [994_99, "EUR", 990_00],
  [1226_00, "GBP", 1250_00],
  [4249, "JPY", 4000],
  [122_600, "JPY", 125_000],
])("%i minor units of %s round to %i", (amount, currency, rounded) => {
  expect(roundedLimit(amount, 0, currency)).toBe(rounded);
});

test("a limit is not rounded below a fixed rent", () => {
  expect(roundedLimit(1860_00, 1860_00, "USD")).toBe(1900_00);
});
