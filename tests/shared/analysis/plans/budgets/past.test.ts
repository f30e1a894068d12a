import { expect, test } from "vitest";
import { acceptProposal, listProposals } from "../../../../../memory-sync/memory/proposals/proposals.ts";
import { homeOn, months, paid } from "../../../../support/recurring.ts";

const ROLLING = "{ id: groceries, category: food.groceries, monthly: 600, rollover: true, start: 2025-01-01 }";

// 550 of 600 is spent in each of the 22 months up to October 2026.
const open = () =>
  homeOn("2026-11-10", ["2025-01-01 5.00 INTEREST PAYMENT", ...paid("KROGER", months("2025-01", 9, 22), "-550.00")], {
    files: { "memory/budgets.yaml": `budgets:\n  - ${ROLLING}\n` },
  });

async function limitsAndCarries(home) {
  const results = await Promise.all(
    ["2026-08", "2026-10", "2026-11"].map((month) => home.tool("budget_status", { month })),
  );
  return results.map(({ budgets: [line] }) => `${line.monthly} + ${line.rollover.carry}`);
}

test("a rollover keeps every month since its start", async () => {
  const [line] = (await (await open()).tool("budget_status")).budgets;
  expect(line.rollover).toEqual({ carry: 1100, months_counted: 22, months_not_covered: 0 });
});

test.each([
  ["the terminal", (home) => home.coach("budget", "set", "groceries", "400")],
  ["the web app", (home) => home.act("set_budgets", { budgets: [{ category: "groceries", amount: 400 }] })],
  ["a field of the memory", (home) => home.coach("memory", "set", "budgets.yaml", "budgets[groceries].monthly", "400")],
  [
    "a proposal",
    async (home) => {
      const ops = [{ op: "set", path: "budgets[groceries].monthly", value: 400 }];
      const { proposal_id } = await home.tool("memory_propose", { file: "budgets.yaml", ops, reason: "Asked for" });
      const [{ seen }] = (await listProposals(home.services)).proposals;
      await acceptProposal(home.services, proposal_id, { seen, confirmedFields: [] }, "cli");
    },
  ],
])("a limit that is changed through %s leaves closed months and the carry alone", async (_, change) => {
  const home = await open();
  await change(home);
  expect(await limitsAndCarries(home)).toEqual(["600 + 950", "600 + 1050", "400 + 1100"]);
  expect((await home.view()).memory.budgets[0].monthly).toBe(400);
});

test("a limit holds from an earlier month when asked, over the limits that came after", async () => {
  const home = await open();
  await home.coach("budget", "set", "groceries", "400");
  await home.coach("budget", "set", "groceries", "700", "--from", "2026-09");
  expect(await limitsAndCarries(home)).toEqual(["600 + 950", "700 + 1150", "700 + 1300"]);
  await home.coach("budget", "set", "groceries", "500");
  expect(await limitsAndCarries(home)).toEqual(["600 + 950", "700 + 1150", "500 + 1300"]);
  await home.act("set_budgets", { budgets: [{ category: "groceries", amount: 560, from: "2025-01" }] });
  expect(await limitsAndCarries(home)).toEqual(["560 + 190", "560 + 210", "560 + 220"]);
});

test("a limit that is changed and changed back leaves no trace", async () => {
  const home = await open();
  const before = (await home.view()).memory.budgets;
  for (const amount of [400, 450, 600]) await home.act("set_budgets", { budgets: [{ category: "groceries", amount }] });
  expect((await home.view()).memory.budgets).toEqual(before);
});

test.each([
  [["groceries", "400", "--from", "2026-12"], "has not begun"],
  [["groceries", "--from", "2026-09"], "needs the amount"],
  [["groceries", "400", "--from", "2026-13"], "--from"],
])("budget set %j is refused", async (words, cause) => {
  await expect((await open()).coach("budget", "set", ...words)).rejects.toThrow(cause);
});
