import { expect, test } from "vitest";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { household } from "../../../support/household.ts";
import { every, homeOn, months, paid } from "../../../support/recurring.ts";
import { scoreDemo } from "../../../support/recurring-scores.ts";

const half = (day) => months("2026-01", day, 6);
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test("the totals hold spending and income, and a transfer is listed once", async () => {
  const { tool } = await homeOn("2026-06-28", {
    checking: [
      ...paid("LARKFIELD PAYROLL", half(25), "2500"),
      ...paid("TRANSFER TO SAVINGS", half(3), "-300"),
      ...paid("NETFLIX.COM", half(7), "-15.49"),
      ...paid("STONEWREN INSURANCE", months("2025-10", 15, 3, 3), "-90"),
      ...paid("HULU", months("2026-01", 9, 3), "-7.99"),
    ],
    savings: paid("TRANSFER FROM CHECKING", half(3), "300"),
  });
  const result = await tool("recurring");
  expect(result.series.map((line) => line.expected_amount)).toEqual([2500, -300, -90, -15.49]);
  // 12 × 15.49 + 4 × 90
  const totals = [{ yearly_spending: 545.88, monthly_spending: 45.49, monthly_income: 2500 }];
  expect(result).toMatchObject({ ended_count: 1, totals, warnings: [] });
  expect((await tool("recurring", { account: "savings" })).series).toMatchObject([{ other_account: "checking" }]);
  expect((await tool("recurring", { kind: "subscription", status: "all" })).count).toBe(2);
  expect((await tool("recurring", { id: result.series[2].id })).series[0].details.payments).toHaveLength(3);
});

test("with old statements the next date is still to come, and the result says what it assumes", async () => {
  const { tool } = await homeOn("2026-09-20", paid("NETFLIX.COM", half(7), "-15.49"), { until: "2026-06-30" });
  const result = await tool("recurring");
  expect(result.series).toMatchObject([{ status: "active", last_date: "2026-06-07", next_date: "2026-10-07" }]);
  expect(codesOf(result)).toEqual(["stale_statements"]);
});

test.each(["recurring", "price_changes"])(
  "%s says that an empty or a new household has not enough data",
  async (name) => {
    const young = await homeOn("2026-06-15", paid("KROGER", every(2, "2026-06-01", 7), "-20"));
    for (const { tool } of [await household(), young]) {
      const result = await tool(name);
      expect(result.totals).toEqual([]);
      expect(codesOf(result)).toContain("not_enough_data");
    }
  },
);

test.each([
  { country: "US", today: "2026-12-25", seed: 1 },
  { country: "US", today: "2027-06-30", seed: 7 },
  { country: "FR", today: "2026-12-25", seed: 1 },
  { country: "FR", today: "2027-09-02", seed: 8 },
])("the $country demo's series are found on $today, and fit in a model's result", async (options) => {
  const memory = Object.entries(generateDemo(options).memory).map(([path, text]) => [`memory/${path}`, text]);
  const home = await household({}, { env: { COACH_TODAY: options.today }, files: Object.fromEntries(memory) });
  const { wanted, found, reported } = await scoreDemo(home.services, options);
  expect(found / wanted).toBeGreaterThanOrEqual(0.95);
  expect(found / reported).toBeGreaterThanOrEqual(0.95);

  const [listed, changes] = [await home.modelTool("recurring"), await home.modelTool("price_changes")];
  expect(changes.changes.map(({ merchant }) => merchant.untrusted_text)).toContain("Netflix");
  expect([listed.truncated_lists, changes.truncated_lists]).toEqual([undefined, undefined]);
});
