import { expect, test } from "vitest";
import { household, statement } from "../../../../support/household.ts";
import { homeOn, months, paid } from "../../../../support/recurring.ts";

const budgets = (...lines) => ({
  "memory/budgets.yaml": `budgets:\n${lines.map((line) => `  - { ${line} }\n`).join("")}`,
});
const GROCERIES = "id: groceries, category: food.groceries, monthly: 300";
const ROLLING = `${GROCERIES}, rollover: true, start: 2026-01-01`;
const OPENING = "2026-01-01 5.00 INTEREST PAYMENT";

test("a projection is what was spent, what is pending and the daily pace over the days left", async () => {
  const lines = [OPENING, "2026-04-02 -70.00 KROGER", "2026-04-08 -40.00 ALDI", "2026-04-09 10.00 KROGER REFUND"];
  const home = await homeOn("2026-04-10", [...lines, "?2026-04-10 -20.00 SAFEWAY"], { files: budgets(GROCERIES) });
  const result = await home.tool("budget_status");
  // 120 in 10 days is 12 a day, for 20 more days. 180 is left for 21 days, today included.
  expect(result.budgets[0]).toMatchObject({ spent: 100, pending: 20, everyday_to_come: 240, projected: 360 });
  expect(result.budgets[0]).toMatchObject({ status: "at_risk", remaining: 200, used_pct: 33.3, per_day_left: 8.57 });
  expect(result.days_left).toBe(20);
});

test("a subscription counts once, on the day that the card is charged, and sets no daily pace", async () => {
  const card = [
    ...paid("NETFLIX.COM", months("2026-01", 2, 4), "-15.00"),
    ...paid("SPOTIFY USA", months("2026-01", 24, 3), "-11.00"),
  ];
  const files = budgets("id: subs, group: subscriptions, monthly: 30");
  const [line] = (await (await homeOn("2026-04-10", { card }, { files })).tool("budget_status")).budgets;
  expect(line).toMatchObject({ spent: 15, still_due: 11, everyday_to_come: 0, projected: 26, status: "ok" });
});

test("one shop on the 1st is not multiplied by thirty", async () => {
  const lines = [OPENING, "2026-03-11 -155.00 ALDI", "2026-04-01 -90.00 KROGER"];
  const home = await homeOn("2026-04-01", lines, { files: budgets(GROCERIES) });
  // March ran at 5 a day, and 29 days are left.
  expect((await home.tool("budget_status")).budgets[0]).toMatchObject({ projected: 235, status: "ok" });
});

test("days after the last statement are projected, not taken as days of no spending", async () => {
  const lines = [OPENING, "2026-04-03 -110.00 KROGER"];
  const home = await homeOn("2026-04-25", lines, { until: "2026-04-10", files: budgets(GROCERIES) });
  expect((await home.tool("budget_status")).budgets[0]).toMatchObject({ projected: 330, covered: false });
});

test("a rollover is earned, used up, and never a debt", async () => {
  const spent = ["2026-01-09 -200.00 KROGER", "2026-02-21 -360.00 ALDI", "2026-03-02 -500.00 SAFEWAY"];
  const home = await homeOn("2026-05-02", [OPENING, ...spent, "2026-04-17 -250.00 PUBLIX"], {
    files: budgets(ROLLING),
  });
  const inMonth = async (month) => (await home.tool("budget_status", { month })).budgets[0];
  const lines = await Promise.all(["2026-01", "2026-02", "2026-03", "2026-04", "2026-05"].map(inMonth));
  expect(lines.map(({ rollover }) => rollover.carry)).toEqual([0, 100, 40, 0, 50]);
  expect(lines.slice(0, 4).map(({ status }) => status)).toEqual(["ok", "ok", "over", "ok"]);
});

test("a month with no statement earns nothing and has no status", async () => {
  const home = await household({}, { env: { COACH_TODAY: "2026-04-02" }, files: budgets(ROLLING) });
  await home.add(
    "checking",
    statement(["2026-01-09 -200.00 KROGER"], { period: { from: "2026-01-01", to: "2026-01-31" } }),
  );
  await home.add(
    "checking",
    statement(["2026-03-09 -280.00 ALDI"], { period: { from: "2026-03-01", to: "2026-04-02" } }),
  );
  const [april] = (await home.tool("budget_status")).budgets;
  expect(april.rollover).toEqual({ carry: 120, months_counted: 2, months_not_covered: 1 });
  const [february] = (await home.tool("budget_status", { month: "2026-02" })).budgets;
  expect(february).toMatchObject({ status: "no_data", projected: null });
});

test("a month's spending is budgeted, unbudgeted or one-off, and nested budgets count once", async () => {
  const lines = ["2026-03-02 -100.00 KROGER", "2026-03-03 -900.00 SAFEWAY", "2026-03-05 -8.00 STARBUCKS"];
  const files = {
    ...budgets(GROCERIES, "id: food, group: food, monthly: 400"),
    "memory/categorization.yaml": "annotations:\n  - { id: party, match: { description: SAFEWAY }, tags: [one_off] }\n",
  };
  const accounts = {
    checking: [OPENING, ...lines],
    card: ["2026-01-01 -1.00 SHELL OIL", "2026-03-06 -30.00 SHELL OIL", "2026-03-07 -25.00 ALDI"],
  };
  const home = await homeOn("2026-04-10", accounts, { files });
  const result = await home.tool("budget_status", { month: "2026-03" });
  expect(result.spending).toEqual({ total: 1063, budgeted: 133, unbudgeted: 30, one_offs: 900, unassigned_refunds: 0 });
  expect(result.totals).toEqual({ available: 400, spent: 133, remaining: 267, projected: 133 });
  expect(result.unbudgeted).toEqual([{ category: "transport.fuel", spent: 30 }]);
  const onCard = await home.tool("budget_status", { month: "2026-03", account: "card" });
  expect(onCard.budgets[0]).toMatchObject({ id: "groceries", inside: "food", spent: 125, spent_in_scope: 25 });
});

test("a budget on an account that does not exist says so", async () => {
  const home = await homeOn("2026-04-10", [OPENING], { files: budgets(`${GROCERIES}, account: Gone`) });
  expect((await home.modelTool("budget_status")).budgets[0]).toMatchObject({
    status: "no_data",
    problem: "unknown_account",
  });
});
