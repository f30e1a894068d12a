import { expect, test } from "vitest";
import { household, statement } from "../../../../support/household.ts";
import { homeOn, months, paid } from "../../../../support/recurring.ts";

const goals = (...lines) => ({ "memory/goals.yaml": `goals:\n${lines.map((line) => `  - { ${line} }\n`).join("")}` });
const ASSETS = {
  "memory/assets.yaml":
    "assets:\n  - { id: fund, kind: securities, value: 4000, as_of: 2026-04-01 }\n  - { id: art, kind: other }\n",
};

async function savingsHome(files) {
  const home = await household({}, { env: { COACH_TODAY: "2026-04-10" }, files });
  const lines = paid("DEPOSIT", months("2026-01", 5, 4), "100.00 200.00 300.00 50.00");
  const balance = { date: "2026-04-10", amountMinor: 2000_00 };
  await home.add("savings", statement(lines, { period: { from: "2026-01-01", to: "2026-04-10" }, balance }));
  return home;
}

test("an account's goal goes at the mean of its covered months, whatever was planned", async () => {
  const line = "id: car, account: savings, target_amount: 3100, target_date: 2026-09-01, monthly_contribution: 900";
  const [goal] = (await (await savingsHome(goals(line))).tool("goals")).goals;
  // 1,100 at 200 a month takes six months, and there are four whole months left.
  expect(goal).toMatchObject({ saved: 2000, remaining: 1100, progress_pct: 64.5, finish_date: "2026-10-10" });
  expect(goal).toMatchObject({ status: "behind", months_left: 4, required_monthly: 275, extra_monthly: 75 });
  expect(goal.pace).toEqual({ monthly: 200, basis: "observed", months: 3 });
});

test("goals on one account are filled in the order of their dates, and so is what comes in", async () => {
  const home = await savingsHome(
    goals(
      "id: boat, account: savings, target_amount: 1000",
      "id: car, account: savings, target_amount: 900, target_date: 2026-09-01",
      "id: trip, account: Savings, target_amount: 1500, target_date: 2026-07-01",
    ),
  );
  // Of 2,000 the trip takes 1,500. At 200 a month the car's last 400 take two months, and the boat five more.
  expect((await home.tool("goals")).goals).toMatchObject([
    { id: "boat", saved: 0, needed_first: 400, finish_date: "2026-11-10" },
    { id: "car", saved: 500, needed_first: 0, finish_date: "2026-06-10" },
    { id: "trip", saved: 1500, status: "achieved" },
  ]);
});

test("an asset and the account that it is connected to are one source, and the last goal keeps what is over", async () => {
  const home = await savingsHome({
    "memory/assets.yaml":
      "assets: [{ id: pot, kind: savings_account, balance: 1900, connected: true, account: savings }]",
    ...goals("id: a, asset: pot, target_amount: 300", "id: b, account: savings, target_amount: 400"),
  });
  expect((await home.tool("goals")).goals.map(({ saved }) => saved)).toEqual([300, 1700]);
});

test.each([
  [150, [200, 220]],
  [350, [400, 70]],
])("goals on one tag keep their baselines, and share only what came since each began (%d)", async (lacking, saved) => {
  const home = await homeOn("2026-04-10", paid("BROKER", months("2026-01", 5, 4), "-100.00"), {
    files: {
      "memory/categorization.yaml": "annotations: [{ id: put, match: { description: BROKER }, tags: [pot] }]",
      ...goals(
        `id: a, tag: pot, baseline: 50, target_amount: ${lacking + 50}`,
        "id: b, tag: pot, baseline: 20, target_amount: 900, start: 2026-03-01",
      ),
    },
  });
  expect((await home.tool("goals")).goals.map((goal) => goal.saved)).toEqual(saved);
});

test("goals on one source are flagged", async () => {
  const lines = ["id: a, account: savings", "id: b, account: Savings", "id: c, asset: fund"];
  const home = await savingsHome({ ...ASSETS, ...goals(...lines.map((line) => `${line}, target_amount: 1500`)) });
  const result = await home.tool("goals");
  expect(result.goals.map((goal) => goal.shares_source_with)).toEqual([["b"], ["a"], []]);
  expect(result.warnings.map(({ code }) => code)).toEqual(["goals_share_source"]);
  expect((await home.tool("goals", { account: "savings" })).goals.map(({ id }) => id)).toEqual(["a", "b"]);
});

test.each([
  ["asset: fund, target_amount: 4000, target_date: 2020-01-01", "achieved"],
  ["asset: fund, target_amount: 5000, target_date: 2026-06-10, monthly_contribution: 500", "on_track"],
  ["asset: fund, target_amount: 5000, target_date: 2026-06-09, monthly_contribution: 500", "behind"],
  ["asset: fund, target_amount: 5000, target_date: 2026-04-09, monthly_contribution: 500", "overdue"],
  ["asset: fund, target_amount: 5000", "no_pace"],
  ["asset: art, target_amount: 5000", "no_data"],
  ["account: gone, target_amount: 5000", "no_data"],
])("a goal with %s is %s", async (line, status) => {
  const home = await savingsHome({ ...ASSETS, ...goals(`id: goal, ${line}`) });
  expect((await home.modelTool("goals")).goals[0].status).toBe(status);
});

test("a tag's goal adds what left since its start to its baseline, and a transfer's two legs count once", async () => {
  const dates = months("2026-01", 1, 4);
  const accounts = {
    checking: paid("TRANSFER TO SAVINGS TRIP", dates, "-150.00"),
    savings: paid("TRANSFER FROM CHECKING TRIP", dates, "150.00"),
  };
  const files = {
    ...goals("id: trip, tag: trip, target_amount: 1000, baseline: 100, start: 2026-02-01"),
    "memory/categorization.yaml": "annotations:\n  - { id: trip, match: { description: TRIP }, tags: [trip] }\n",
  };
  const [goal] = (await (await homeOn("2026-04-10", accounts, { files })).tool("goals")).goals;
  expect(goal).toMatchObject({ saved: 550, pace: { monthly: 150, months: 2 }, finish_date: "2026-07-10" });
});
