import { expect, test } from "vitest";
import { installDemo } from "../../../memory-sync/demo.ts";
import { addCategory } from "../../../shared/view/decisions/own-categories.ts";
import { household } from "../../support/household.ts";
import { homeOn } from "../../support/recurring.ts";

const FORTNIGHT = ["2026-03-27 -80.00 KROGER", "2026-04-03 -20.00 ALDI", "2026-04-08 -30.00 SHELL OIL"];
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test.each([
  ["budget_status", { budgets: [], totals: null }, "no_budgets"],
  ["budget_suggestions", { suggestions: [], total_suggested: null }, "too_few_months"],
  ["goals", { goals: [] }, "no_goals"],
  ["query_totals", { total: null, count: null }, "period_unknown"],
  ["list_categories", {}, "no_data"],
  ["user_profile", { members: [], ledger: null }, "no_data"],
])("on an empty household %s says what is missing", async (name, expected, code) => {
  const result = await (await household()).modelTool(name);
  expect(result).toMatchObject(expected);
  expect(codesOf(result)).toContain(code);
});

test("two weeks of statements give totals, but no suggestion, pay cycle or comparison", async () => {
  const { modelTool } = await homeOn("2026-04-10", FORTNIGHT);
  expect((await modelTool("budget_status")).spending.unbudgeted).toBe(50);
  expect(codesOf(await modelTool("budget_suggestions"))).toEqual(["too_few_months"]);
  expect(codesOf(await modelTool("goals"))).toEqual(["no_goals"]);
  const totals = await modelTool("query_totals", { month: "2026-04", group_by: "pay_cycle", compare: "previous" });
  expect(totals.total).toBe(50);
  expect(codesOf(totals)).toEqual(expect.arrayContaining(["comparison_unknown", "no_pay_cycle"]));
});

test("a model's profile has roles and the ledger's age, and no name", async () => {
  const members = "members:\n  - { id: robin, name: Robin Example, role: adult }\n";
  const files = { "memory/household.yaml": `country: US\ncurrency: USD\n${members}` };
  const profile = await (await homeOn("2026-04-10", FORTNIGHT, { files })).modelTool("user_profile");
  expect(profile.members).toEqual([{ id: "adult-1", role: "adult" }]);
  expect(profile).toMatchObject({ country: "US", currency: "USD", ledger: { since: "2026-03-27", age_days: 14 } });
});

test("categories are listed by name with their use, and a model does not read the household's own", async () => {
  const home = await homeOn("2026-04-10", FORTNIGHT);
  await addCategory(home.services, "food.bakery");
  expect((await home.tool("list_categories", { used_only: true })).categories).toMatchObject([
    { category: "food.groceries", count: 2, last_date: "2026-04-03" },
    { category: "transport.fuel", count: 1 },
  ]);
  const { categories } = await home.modelTool("list_categories", { group: "food" });
  expect(categories.filter(({ custom }) => custom)).toMatchObject([
    { category: expect.stringMatching(/^food\.custom_/) },
  ]);
});

test.each(["US", "FR"])("on the %s demo every result reaches a model whole", async (country) => {
  const home = await household();
  await installDemo(home.services.home, { country });
  const widest = { date_from: "2025-12-01", compare: "last_year", limit: 60 };
  const groupings = ["category", "merchant", "account", "member", "tag", "week", "pay_cycle"];
  const calls = [
    ...["budget_status", "budget_suggestions", "goals", "list_categories", "user_profile"].map((name) => [name, {}]),
    ...groupings.map((group_by) => ["query_totals", { ...widest, group_by }]),
  ];
  for (const [name, args] of calls) expect(await home.modelTool(name, args)).not.toHaveProperty("truncated_lists");
  expect((await home.tool("budget_status")).budgets.filter(({ covered }) => covered)).toHaveLength(3);
});

test("a member with no rows has no total, and the reason is not a missing statement", async () => {
  const files = { "memory/household.yaml": "members:\n  - { id: sam, name: Sam Example, role: child }\n" };
  const home = await household({ checking: FORTNIGHT }, { files });
  const result = await home.tool("query_totals", { member: "sam", month: "2026-04" });
  expect([result.total, codesOf(result)]).toEqual([null, expect.arrayContaining(["nothing_attributed"])]);
  expect(codesOf(result)).not.toContain("period_unknown");
});
