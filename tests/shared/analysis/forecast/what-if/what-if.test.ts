import { expect, test } from "vitest";
import { CHECKING, halfYear, plannedHome, WITH_CARD } from "../../../../support/planning.ts";

const play = (home, ...changes) => home.tool("what_if", { scenario: { changes } });
const idOf = async (home, amount) =>
  (await home.tool("recurring")).series.find(({ expected_amount }) => expected_amount === amount).id;

// The 90 days to 8 October hold three salaries, three rents and three phone bills.
test("with no change, 5,000 grows by three months' surplus", async () => {
  const { baseline, scenario } = await play(await plannedHome({ checking: CHECKING }));
  expect(baseline).toMatchObject({ minimum: { balance: 4920 }, end: { balance: 10_760 }, monthly_savings: 1920 });
  expect(scenario).toEqual(baseline);
});

test.each([
  [{ type: "add_monthly", amount: 50, start_date: "2026-08-01" }, -150, -600, 1870],
  [{ type: "add_monthly", amount: 50, start_date: "2026-08-01", end_date: "2026-09-15" }, -100, -100, 1870],
  [{ type: "remove_monthly", amount: 20.5, start_date: "2026-09-30" }, 20.5, 246, 1940.5],
  [{ type: "one_off", amount: 700, date: "2026-08-01" }, -700, -700, 1920],
  [{ type: "one_off", amount: 700, date: "2027-08-01", direction: "in" }, 0, 0, 1920],
  [{ type: "change_income", percent: -10, from_date: "2026-08-01" }, -600, -3600, 1620],
  [{ type: "change_income", monthly_delta: 100 }, 300, 1200, 2020],
  // 90 days are 90 / 30.44 months.
  [{ type: "adjust_category", group: "housing", percent: -10 }, 295.66, 1200, 2020],
  [{ type: "set_category_level", category: "housing.rent", monthly_target: 1200 }, -591.33, -2400, 1720],
])("%j moves the end by %d and the year by %d", async (change, end_difference, yearly_impact, monthly_savings) => {
  const result = await play(await plannedHome({ checking: CHECKING }), change);
  expect(result).toMatchObject({ end_difference, yearly_impact, scenario: { monthly_savings } });
});

test("a cancelled series is saved once, however often the scenario cuts it", async () => {
  const home = await plannedHome({ checking: CHECKING });
  const cancel = { type: "cancel_recurring", series: await idOf(home, -80) };
  const cut = { type: "adjust_category", group: "subscriptions", percent: -50 };
  expect(await play(home, cut, cancel, cancel)).toMatchObject({ end_difference: 240, yearly_impact: 960 });
});

test("cancelling what is billed to a card lowers that card's payments", async () => {
  const home = await plannedHome(WITH_CARD, { balances: { checking: 5000, card: -15 } });
  const { series } = await home.tool("recurring", { kind: "subscription" });
  const result = await play(home, { type: "cancel_recurring", series: series[0].id });
  // July's payment is for June, and October's comes after the 90 days.
  expect(result).toMatchObject({ end_difference: 30, yearly_impact: 180 });
});

test("an account's shortfall is reported although savings keep the total above zero", async () => {
  const home = await plannedHome(
    { checking: CHECKING, savings: ["2026-01-02 1.00 INTEREST"] },
    { balances: { checking: 5000, savings: 9000 } },
  );
  const { scenario } = await play(home, { type: "one_off", amount: 6000, date: "2026-07-15" });
  expect(scenario.first_negative_date).toBeNull();
  expect(scenario.shortfalls).toEqual([{ account: "checking", date: "2026-07-15", lowest: -1080 }]);
});

// 12,000 at 12% over 12 months is 1,066.19 a month, and 6,179.02 is owed after six.
const withLoan = (more = "") =>
  plannedHome(
    { checking: [...CHECKING, ...halfYear("LENDCO LOAN PAYMENT", 15, "-1066.19")] },
    {
      files: {
        "liabilities/kitchen.yaml": `id: kitchen
kind: consumer_loan
principal: 12000
first_payment_date: 2026-01-15
term_months: 12
rate: {nominal: 12}
payment_match: LENDCO
${more}`,
      },
    },
  );
const prepay = { type: "prepay_loan", liability: "kitchen", amount: 3000, date: "2026-07-15" };

test("a prepayment that keeps the term lowers the instalment of its own day, and its penalty is apart", async () => {
  const result = await play(await withLoan("early_repayment_penalty: 1.5%"), { ...prepay, keep: "term" });
  // 3,179.02 over six months at 1% is 548.53.
  const loan = { payment_before: 1066.19, payment_after: 548.53, end_after: "2026-12-15", penalty: 45 };
  expect(result).toMatchObject({ end_difference: -1447.02, changes: [{ monthly_effect: 517.66, loan }] });
  expect(result.yearly_impact).toBe(result.changes[0].loan.interest_saved);
});

test("no more than the capital can be prepaid, and a penalty that is not on file is unknown", async () => {
  const result = await play(await withLoan(), { ...prepay, amount: 50_000 });
  expect(result.changes[0].loan).toMatchObject({ prepaid: 6179.02, payment_after: 0, penalty: null });
  expect(result.warnings.map(({ code }) => code)).toContain("penalty_unknown");
});

test("a model names a loan by its pseudonym", async () => {
  const changes = [{ ...prepay, liability: "liability-1" }];
  const result = await (await withLoan()).modelTool("what_if", { scenario: { changes } });
  expect(result.changes[0].loan).toMatchObject({ id: "liability-1", end_after: "2026-10-15" });
});

test.each([
  [[{ type: "one_off", amount: 5, date: "2026-07-09" }], "Change 1 (one_off): 2026-07-09 is past"],
  [[{ type: "one_off", amount: -5, date: "2026-08-09" }], "amount: Too small"],
  [[{ type: "add_monthly", amount: 5, every: 2 }], "Unknown argument"],
  [[{ type: "adjust_category", percent: 5 }], "either category or group"],
  [[{ type: "adjust_category", group: "income", percent: 5 }], "not spending"],
  [Array(2).fill({ type: "adjust_category", group: "food", percent: 5 }), "already covers"],
  [[{ type: "change_income", percent: 5, monthly_delta: 5 }], "either percent or monthly_delta"],
  [[{ type: "cancel_recurring", series: "rec_0000000000" }], "no series with that id"],
  [[{ ...prepay, liability: "liability-1", date: "2027-02-01" }], "Nothing is owed"],
  [Array(7).fill({ type: "add_monthly", amount: 5 }), "changes: Too big"],
])("a model's changes %j are refused with their cause", async (changes, cause) => {
  await expect((await withLoan()).modelTool("what_if", { scenario: { changes } })).rejects.toThrow(cause);
});
