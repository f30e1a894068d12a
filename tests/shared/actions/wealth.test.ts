import { expect, test } from "vitest";
import { household } from "../../support/household.ts";

// Free of interest, so each of its twelve instalments repays 100.
const SOFA =
  "id: sofa\nkind: consumer_loan\nprincipal: 1200\nrate: { nominal: 0 }\nterm_months: 12\nstart_date: 2026-10-05\n";
const CAR = "id: car\nkind: lld\nstart_date: 2025-12-25\nterm_months: 36\nmonthly_payment: 300\ninitial_km: 0\n";

const files = {
  "memory/household.yaml": "currency: EUR\n",
  "memory/liabilities/sofa.yaml": SOFA,
  "memory/liabilities/car.yaml": CAR,
};

test("an early repayment and a new rate change a loan's schedule", async () => {
  const { act, tool } = await household({}, { files });
  await act("record_prepayment", { loan: "sofa", date: "2026-12-10", amount: 500, keep: "payment" });
  const sofa = async () => (await tool("loans_overview", { liability: "sofa" })).loans[0];
  expect(await sofa()).toMatchObject({ capital_due: 500, instalments_left: 5 });
  await act("record_loan_rate", { loan: "sofa", date: "2026-12-20", rate: 2.5 });
  expect((await sofa()).rate_pct).toBe(2.5);
  await expect(act("record_loan_rate", { loan: "boat", date: "2026-12-20", rate: 1 })).rejects.toThrow("no such loan");
});

test("an odometer reading gives a lease's pace, and one that runs backwards is refused", async () => {
  const { act, tool } = await household({}, { files });
  await act("record_odometer", { loan: "car", date: "2026-12-24", km: 12_000 });
  await expect(act("record_odometer", { loan: "car", date: "2026-12-25", km: 9000 })).rejects.toThrow("lower than");
  const { mileage } = (await tool("loans_overview", { liability: "car" })).loans[0].lease;
  expect(mileage.read_on).toBe("2026-12-24");
  expect(mileage.km_a_year).toBeCloseTo(12_000, -2);
});
