import fc from "fast-check";
import { expect, test } from "vitest";
import { instalmentFor } from "../../../../../shared/analysis/wealth/loans/amortize.ts";
import { planMinimums, planPayoff } from "../../../../../shared/analysis/wealth/loans/payoff.ts";
import { statement } from "../../../../support/household.ts";
import { indebted, MORTGAGE } from "../../../../support/loans.ts";

const debt = fc
  .record({
    owed: fc.integer({ min: 100_00, max: 300_000_00 }),
    rate: fc.nat(2500),
    months: fc.integer({ min: 2, max: 240 }),
  })
  .map(({ owed, rate, months }) => ({
    owed,
    ratePct: rate / 100,
    payment: instalmentFor(owed, rate / 100, months) + 1,
  }));

test("the avalanche never costs more than the snowball or the minimums, beyond rounding", () => {
  const holds = fc.property(fc.array(debt, { minLength: 1, maxLength: 6 }), fc.nat(2000_00), (debts, extra) => {
    const [avalanche, snowball] = ["avalanche", "snowball"].map((name) => planPayoff(debts, name, extra));
    // Half a cent on each debt each month, in either plan.
    const rounding = debts.length * snowball.months;
    expect(avalanche.interest).toBeLessThanOrEqual(snowball.interest + rounding);
    expect(avalanche.interest).toBeLessThanOrEqual(planMinimums(debts).interest + rounding);
  });
  fc.assert(holds, { seed: 7, numRuns: 300 });
});

test("the extra goes to the dearest debt or to the smallest, and a freed payment moves on", () => {
  const debts = [
    { owed: 1000_00, ratePct: 12, payment: 100_00 },
    { owed: 500_00, ratePct: 0, payment: 100_00 },
  ];
  // Avalanche: 1,000, 510 and 15.10 bear 1%. Snowball: 1,000, 910 and 319.10.
  expect(planPayoff(debts, "avalanche", 400_00)).toMatchObject({ months: 3, interest: 10_00 + 5_10 + 15 });
  expect(planPayoff(debts, "snowball", 400_00)).toMatchObject({ months: 3, interest: 10_00 + 9_10 + 3_19 });
});

test("a payment below the interest never clears a debt", () => {
  expect(planMinimums([{ owed: 5000_00, ratePct: 90, payment: 10_00 }])).toMatchObject({
    months: null,
    interest: null,
  });
});

test("a card is left out until its rate is given, and a loan alone follows its schedule", async () => {
  const card = statement(["2026-12-01 -3000.00 SOFA"], { balance: { date: "2026-12-24", amountMinor: -3000_00 } });
  const home = await indebted({ home: MORTGAGE }, { country: "US", accounts: { card } });
  expect(await home.tool("debt_payoff")).toMatchObject({
    left_out: [{ account: "card", owed: 3000, missing: ["rate_pct", "minimum_payment"] }],
    minimums_only: { months: 180, debt_free: "2041-12", interest: 88_116.37 },
  });
  const rateOnly = await home.tool("debt_payoff", { card_rate_pct: 24 });
  expect(rateOnly).toMatchObject({ left_out: [], minimums_only: null, total_owed: 172_799.33 });
  const cards = [{ account: "card", rate_pct: 24, minimum_payment: 90 }];
  const { avalanche, left_out } = await home.tool("debt_payoff", { cards, extra_monthly: 1000 });
  expect([left_out, avalanche.order[0]]).toMatchObject([[], { account: "card", months: 3 }]);
});
