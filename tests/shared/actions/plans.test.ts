import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { household } from "../../support/household.ts";
import { steadyStatement } from "../../support/steady-account.ts";

const home = (files = {}) => household({ checking: steadyStatement() }, { files });
const fileOf = ({ root }, name) => readFileSync(join(root, "memory", name), "utf8");

test("budgets that are set together each get an id of their own", async () => {
  const { act, tool } = await home({ "memory/budgets.yaml": "budgets: []\n" });
  await act("set_budgets", {
    budgets: [
      { category: "food.groceries", amount: 300 },
      { category: "other", amount: 50 },
      { category: "insurance.other", amount: 20.5 },
    ],
  });
  const { budgets } = await tool("budget_status");
  expect(budgets.map(({ id, monthly }) => [id, monthly]).sort()).toEqual([
    ["groceries", 300],
    ["other", 50],
    ["other-2", 20.5],
  ]);
});

test("one bad budget among several sets none", async () => {
  const { act, tool } = await home();
  const budgets = [
    { category: "food", amount: 300 },
    { category: "income.salary", amount: 50 },
  ];
  await expect(act("set_budgets", { budgets })).rejects.toThrow("is not spending");
  expect((await tool("budget_status")).budgets).toEqual([]);
});

test("editing a budget keeps its comment, and removing it takes the comment too", async () => {
  const own = await home({
    "memory/budgets.yaml":
      "budgets:\n  # For the sales.\n  - id: clothes\n    category: shopping.clothing\n    monthly: 90\n    note: Old\n",
  });
  await own.act("set_budgets", { budgets: [{ category: "clothes", amount: 120, note: null }] });
  expect(fileOf(own, "budgets.yaml")).toBe(
    'budgets:\n  # For the sales.\n  - id: clothes\n    category: shopping.clothing\n    monthly: 120\n    earlier:\n      - until: "2026-11"\n        monthly: 90\n',
  );
  await own.act("remove_budget", { id: "clothes" });
  expect(fileOf(own, "budgets.yaml")).not.toMatch(/sales|clothes/);
});

test("a goal is named after its title, and an emptied field is taken out", async () => {
  const { act, tool, view } = await home();
  const goal = { title: "Été à Rome", target: 2000, account: "checking" };
  await act("set_goal", { ...goal, by: "2027-07-01", monthly: 100 });
  await act("set_goal", { ...goal, note: "By train" });
  expect((await tool("goals")).goals).toMatchObject([
    { id: "ete-a-rome" },
    { id: "ete-a-rome-2", stated: { note: "By train" } },
  ]);
  await act("remove_goal", { id: "ete-a-rome-2" });
  await act("set_goal", { id: "ete-a-rome", title: "Rome", target: 2500, tag: "rome", by: null, monthly: null });
  expect((await view()).memory.goals).toEqual([{ id: "ete-a-rome", title: "Rome", target_amount: 2500, tag: "rome" }]);
  await expect(act("set_goal", { title: "Car", target: 1 })).rejects.toThrow("Say where the money is kept");
});

test("the daily cash ends where the tools do, and a one-off parts the two lines on its day", async () => {
  const { tool } = await home();
  const scenario = { days: 60, changes: [{ type: "one_off", amount: 400, date: "2027-01-10" }] };
  const { baseline, scenario: changed } = await tool("what_if", { scenario, daily: true });
  const gaps = baseline.path.map(({ balance }, day) => Math.round(balance - changed.path[day].balance));
  expect(gaps).toEqual([...Array(16).fill(0), ...Array(45).fill(400)]);
  expect((await tool("forecast", { days: 60, daily: true })).path).toEqual(baseline.path);
  expect(baseline.path.at(-1)).toEqual((await tool("forecast", { days: 60 })).end);
  expect(changed.path.at(-1)).toEqual(changed.end);
});

test("the calendar gets a month's paid bills, and exports a year of those to come", async () => {
  const { act, tool } = await home();
  const { paid } = await tool("calendar", { paid_in: "2026-11" });
  expect(paid.filter(({ name }) => name === "Netflix")).toMatchObject([{ date: "2026-11-12", amount: -15.99 }]);
  const { text } = await act("export_calendar");
  expect(text.match(/^SUMMARY:Subscription: Netflix -\$15\.99\r$/gm)).toHaveLength(12);
});

test("adding a budget does not overwrite the one that its category has", async () => {
  const { act, tool } = await home();
  const add = (amount, more) => act("set_budget", { category: "food", amount, ...more, only_new: true });
  await add(300);
  await expect(add(10)).rejects.toThrow("has a budget already");
  await add(50, { account: "checking" });
  expect((await tool("budget_status")).budgets.map(({ stated }) => stated.monthly).sort()).toEqual([300, 50]);
});

test.each([
  [["budget", "set", "food", "0"], "set_budget", { category: "food", amount: 0 }, "bad_amount", "more than zero"],
  [["budget", "remove", "food"], "remove_budget", { id: "food" }, "unknown_budget", "names no budget"],
  [
    ["goals", "set", "car", "--target", "0", "--tag", "car"],
    "set_goal",
    { id: "car", target: 0, tag: "car" },
    "bad_amount",
    "more than zero",
  ],
])("the terminal and the web app both refuse %j", async (words, action, args, code, cause) => {
  const { act, coach } = await home();
  await expect(act(action, args)).rejects.toMatchObject({ code, message: expect.stringContaining(cause) });
  await expect(coach(...words)).rejects.toThrow(cause);
});

test("a model meets neither a page's arguments nor its fields", async () => {
  const { act, modelTool } = await home();
  await act("set_budget", { category: "food", amount: 300, note: "For Léa" });
  expect((await modelTool("budget_status")).budgets[0]).not.toHaveProperty("stated");
  await expect(modelTool("forecast", { daily: true })).rejects.toMatchObject({ code: "bad_arguments" });
});

test("goals, budgets and loans follow their account when it is renamed or merged", async () => {
  const files = {
    "memory/goals.yaml": "goals:\n  - id: trip\n    target_amount: 900\n    account: CHECKING # ours\n",
    "memory/budgets.yaml": "budgets:\n  - { id: a, group: food, monthly: 9, account: checking }\n",
    "memory/liabilities/car.yaml": "id: car\nkind: car_loan\ndebited_account: checking\n",
  };
  const own = await household({ checking: ["2026-12-01 -5.00 A"], main: ["2026-12-02 -6.00 B"] }, { files });
  const texts = () => Object.keys(files).map((file) => fileOf(own, file.replace("memory/", "")));
  const naming = (name) => Object.values(files).map((text) => text.replace(/checking/i, name));
  await own.act("edit_account", { account: "checking", name: "Bills" });
  expect(texts()).toEqual(naming("Bills"));
  await own.act("merge_accounts", { from: "Bills", into: "main" });
  expect(texts()).toEqual(naming("main"));
  await own.coach("account", "rename", "main", "Ours");
  expect(texts()).toEqual(naming("Ours"));
});
