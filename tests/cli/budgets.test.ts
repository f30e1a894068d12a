import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { setBudget } from "../../shared/analysis/plans/budgets/edit.ts";
import { setGoal } from "../../shared/analysis/plans/goals/edit.ts";
import { homeOn } from "../support/recurring.ts";

const LINES = {
  checking: ["2026-03-01 -80.00 KROGER", "2026-04-03 -120.00 ALDI"],
  card: ["2026-03-01 -9.00 STARBUCKS"],
};
const BUDGETS = "budgets:\n  # The weekly shop.\n  - { id: shop,   category: food.groceries, monthly: 300 }\n";
const GOALS = "goals:\n  - { id: car, target_amount: 900, tag: car }\n";
const open = () =>
  homeOn("2026-04-10", LINES, { files: { "memory/budgets.yaml": BUDGETS, "memory/goals.yaml": GOALS } });

test("setting a budget that exists changes its figure and keeps the old one, and the report follows", async () => {
  const home = await open();
  await home.coach("budget", "set", "groceries", "350");
  expect(readFileSync(join(home.root, "memory/budgets.yaml"), "utf8")).toBe(
    BUDGETS.replace("300", '350, earlier: [{ until: "2026-03", monthly: 300 }]'),
  );
  expect(await home.coach("budget", "--month", "2026-04")).toMatch(
    /shop +Groceries +\$350\.00 +\$120\.00 .* \$360\.00 +at risk/,
  );
  await home.coach("budget", "remove", "shop", "--drop-comments");
  expect((await home.view()).memory.budgets).toEqual([]);
});

test("a goal is set, shown and removed", async () => {
  const home = await open();
  await home.coach(
    "goals",
    "set",
    "trip",
    "--target",
    "1000",
    "--tag",
    "trip",
    "--baseline",
    "400",
    "--monthly",
    "200",
  );
  expect(await home.coach("goals")).toMatch(/trip +tag trip +\$400\.00 +\$1,000\.00 +40\.0% +\$200\.00 +2026-07-10/);
  await home.coach("goals", "remove", "trip");
  expect((await home.view()).memory.goals.map(({ id }) => id)).toEqual(["car"]);
});

test("totals and search print the whole sum, however few lines they show", async () => {
  const home = await open();
  const totals = await home.coach("totals", "--group-by", "merchant", "--date-from", "2026-03-01", "--limit", "1");
  expect(totals).toMatch(/Aldi +\$120\.00 .*\n2 more +\$89\.00 .*\nTotal +\$209\.00/);
  expect(await home.coach("search", "--limit", "1")).toMatch(/1 of 3 rows.*\nTotal of all: -\$209\.00/);
});

test("a budget for one account is a new one, and a rollover starts this month", async () => {
  const [{ value }] = setBudget(await (await open()).view(), "shop", { amount: "50", account: "CARD", rollover: true });
  expect(value).toEqual({
    id: "groceries-card",
    category: "food.groceries",
    monthly: 50,
    start: "2026-04-01",
    rollover: true,
    account: "card",
  });
});

test("a goal's new source replaces its old one", async () => {
  expect(setGoal(await (await open()).view(), "car", { account: "checking" })).toEqual([
    { op: "set", path: "goals[car].account", value: "checking" },
    { op: "unset", path: "goals[car].tag" },
  ]);
});

test.each([
  [setBudget, "groceris", { amount: "5" }, "Did you mean food.groceries"],
  [setBudget, "salary", { amount: "5" }, "is not spending"],
  [setBudget, "fuel", {}, "needs its monthly amount"],
  [setBudget, "fuel", { amount: "1,200" }, "is not an amount"],
  [setBudget, "fuel", { amount: "0" }, "more than zero"],
  [setGoal, "boat", { target: "5" }, "A new goal needs"],
  [setGoal, "car", { account: "card" }, "holds a debt"],
])("a wrong edit is refused with its cause (%#)", async (set, reference, edit, cause) => {
  const view = await (await open()).view();
  expect(() => set(view, reference, edit)).toThrow(cause);
});
