import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { killedAtEveryStep } from "../support/faults.ts";
import { household } from "../support/household.ts";
import { reopened } from "../support/stored-home.ts";
import { isThorough } from "../support/thorough.ts";

const BUDGETS = "budgets:\n  - { id: a, group: food, monthly: 90, account: old card }\n";
const GOALS = "goals:\n  - { id: trip, target_amount: 900, account: old card }\n";

const twoAccounts = (budgets = BUDGETS) =>
  household(
    { "old card": ["2026-12-01 -5.00 KROGER"], main: ["2026-12-02 -6.00 ALDI"] },
    { files: { "memory/budgets.yaml": budgets, "memory/goals.yaml": GOALS } },
  );
const textsOf = ({ root }) =>
  ["budgets", "goals"].map((name) => readFileSync(join(root, `memory/${name}.yaml`), "utf8"));
const textsNaming = (name) => [BUDGETS, GOALS].map((text) => text.replace("old card", name));

async function stateOf(home) {
  const { accounts, memory } = await home.view();
  const [{ spent }] = (await home.tool("budget_status")).budgets;
  return { accounts: accounts.map(({ name }) => name), goal: memory.goals[0].account, spent };
}

const OLD = { accounts: ["old card", "main"], goal: "old card", spent: 5 };
const CHANGES = [
  ["merge", "main", { accounts: ["main"], goal: "main", spent: 11 }],
  ["rename", "Visa", { accounts: ["Visa", "main"], goal: "Visa", spent: 5 }],
];

test.runIf(isThorough).each(CHANGES)("a %s killed at any step leaves all old or all new", async (verb, name, after) => {
  const seen = new Set();
  for await (const home of killedAtEveryStep(twoAccounts, () => ["account", verb, "old card", name])) {
    // As a server that was running all along sees it.
    const state = await stateOf(home);
    expect([OLD, after]).toContainEqual(state);
    seen.add(`${state.goal}, files ${textsOf(home)[1].includes("old card") ? "old" : "new"}`);
    await reopened(home, ({ sidecar }) => sidecar.changeMemory({ source: "cli", edits: [] }));
    expect([await stateOf(home), textsOf(home)]).toEqual([state, textsNaming(state.goal)]);
  }
  expect([...seen]).toEqual(["old card, files old", `${name}, files old`, `${name}, files new`]);
});

test.each(CHANGES)("a %s is refused while a file that names the account cannot be read", async (verb, name, after) => {
  const home = await twoAccounts(BUDGETS.replace("90", "1,200"));
  const { code, stderr } = await home.run(["account", verb, "old card", name]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/budgets\.yaml, line 2.*Nothing was changed/s)]);
  await expect(home.act("edit_account", { account: "old card", name: "Visa" })).rejects.toThrow("budgets.yaml");

  home.write("home/memory/budgets.yaml", BUDGETS);
  expect(await stateOf(home)).toEqual(OLD);
  await home.coach("account", verb, "old card", name);
  expect(await stateOf(home)).toEqual(after);
});

test("a faulty file that does not name the account is no obstacle", async () => {
  const home = await twoAccounts(BUDGETS.replace("90", "1,200"));
  expect(await home.coach("account", "rename", "main", "Everyday")).toContain('is now called "Everyday"');
});

test("while the files cannot be written, a rename holds all the same, and they follow later", async () => {
  const home = await twoAccounts();
  const withoutGit = { env: { PATH: "" } };
  expect((await home.run(["account", "rename", "old card", "Visa"], withoutGit)).code).toBe(0);
  await home.run(["account", "rename", "main", "old card"], withoutGit);
  expect(await stateOf(home)).toEqual({ accounts: ["Visa", "old card"], goal: "Visa", spent: 5 });
  expect(textsOf(home)).toEqual(textsNaming("old card"));
  await home.coach("account", "list");
  expect(textsOf(home)).toEqual(textsNaming("Visa"));
});
