import { expect, test } from "vitest";
import { homeOn, months, paid } from "../../../support/recurring.ts";

// From November to October. They add up to 1,500, and the median of the last six is 52.50.
const GAS = "-180.00 -240.00 -260.00 -220.00 -160.00 -100.00 -60.00 -45.00 -40.00 -35.00 -65.00 -95.00";

test.each([
  ["a year", months("2025-11", 12, 12), GAS, 1500],
  ["more than a year", months("2025-09", 12, 14), `-70.00 -110.00 ${GAS}`, 1500],
  ["half a year", months("2026-05", 12, 6), GAS.split(" ").slice(6).join(" "), 630],
])("the yearly cost of a seasonal bill that is known for %s", async (_, dates, amounts, yearly) => {
  const home = await homeOn("2026-10-20", paid("NATIONAL GRID GAS", dates, amounts));
  expect((await home.tool("subscriptions_inventory")).totals).toMatchObject([{ yearly }]);
  expect((await home.series())[0].yearlyMinor).toBe(yearly * -100);
});
