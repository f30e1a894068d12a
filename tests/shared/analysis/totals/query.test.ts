import { expect, test } from "vitest";
import { comparisonOf } from "../../../../shared/analysis/totals/comparison.ts";
import { household, statement } from "../../../support/household.ts";
import { homeOn, months, paid } from "../../../support/recurring.ts";

const LINES = [
  "2026-02-01 -100.00 KROGER",
  "2026-02-09 -30.00 SHELL OIL",
  "2026-02-20 -500.00 ALDI",
  "2026-03-02 -90.00 KROGER",
  "2026-03-08 -60.00 KROGER",
  "2026-03-09 -6.00 STARBUCKS",
  "2026-03-09 2000.00 ACME PAYROLL",
  "?2026-03-10 -7.00 STARBUCKS",
];
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test("a month so far is compared with the same days of the last, and a category that stopped is listed", async () => {
  const home = await homeOn("2026-03-10", LINES);
  const result = await home.tool("query_totals", { group_by: "category", compare: "previous", sort: "increase" });
  expect(result).toMatchObject({ total: 156, count: 3, average: 52, pending_total: 7 });
  expect(result.compared_period).toEqual({ from: "2026-02-01", to: "2026-02-10" });
  expect(result.compared).toMatchObject({ total: 130, difference: 26, change_pct: 20 });
  expect(result.groups.map(({ category, compared }) => [category, compared.difference, compared.change_pct])).toEqual([
    ["food.groceries", 50, 50],
    ["food.cafes_bars", 6, null],
    ["transport.fuel", -30, -100],
  ]);
  expect(codesOf(result)).toEqual(["same_days_compared"]);
});

test("statements that stop on the 10th are compared with the first ten days, whatever the date", async () => {
  const home = await homeOn("2026-03-28", LINES, { until: "2026-03-10" });
  const result = await home.tool("query_totals", { month: "2026-03", compare: "previous", measure: "count" });
  expect(result.compared).toMatchObject({ count: 2, count_difference: 1, change_pct: 50 });
});

test.each([
  ["2026-04-01 2026-04-30", "previous", "2026-06-01", "2026-03-01 2026-03-31"],
  ["2026-03-01 2026-03-31", "previous", "2026-03-30", "2026-02-01 2026-02-28"],
  ["2026-04-01 2026-06-30", "previous", "2026-05-10", "2026-01-01 2026-02-10"],
  ["2026-03-01 2026-03-07", "previous_days", "2026-03-07", "2026-02-22 2026-02-28"],
  ["2026-03-05 2026-03-14", "previous", "2026-06-01", "2026-02-23 2026-03-04"],
  ["2025-02-01 2025-02-28", "last_year", "2026-06-01", "2024-02-01 2024-02-29"],
  ["2024-02-29 2024-02-29", "last_year", "2026-06-01", "2023-02-28 2023-02-28"],
  ["2026-03-01 2026-03-31", { from: "2025-07-01", to: "2025-07-31" }, "2026-03-12", "2025-07-01 2025-07-12"],
])("%s against %j, on %s, is %s", (days, against, today, expected) => {
  const [from, to] = days.split(" ");
  const { period } = comparisonOf({ from, to }, against, today, today);
  expect(`${period.from} ${period.to}`).toBe(expected);
});

test("an income category is added up as income, and a merchant's other flows are pointed out", async () => {
  const home = await homeOn("2026-03-10", LINES);
  expect(await home.tool("query_totals", { category: "income" })).toMatchObject({ flow: "income", total: 2000 });
  expect(await home.tool("query_totals", { merchant_contains: "acme" })).toMatchObject({
    total: 0,
    not_counted: [{ flow: "income", total: 2000, count: 1 }],
  });
});

test("tags overlap, and a payment with two of them counts once in the rest", async () => {
  const notes = ["a, match: { description: KROGER }, tags: [home]", "b, match: { description: STARB }, tags: [x, y]"];
  const files = {
    "memory/categorization.yaml": `annotations:\n${notes.map((note) => `  - { id: ${note} }\n`).join("")}`,
  };
  const result = await (await homeOn("2026-03-10", LINES, { files })).tool("query_totals", {
    group_by: "tag",
    limit: 1,
  });
  expect(result).toMatchObject({ groups: [{ tag: "home", total: 150 }], rest: { groups: 2, total: 6, count: 1 } });
  expect(codesOf(result)).toContain("groups_overlap");
});

test("a month with no statement is a gap, and is in no average", async () => {
  const home = await household({}, { env: { COACH_TODAY: "2026-04-20" } });
  const add = (line, from, to) => home.add("checking", statement([line], { period: { from, to } }));
  await add("2026-01-09 -200.00 KROGER", "2026-01-01", "2026-01-31");
  await add("2026-03-09 -100.00 ALDI", "2026-03-01", "2026-04-20");
  const result = await home.tool("query_totals", { group_by: "month", date_from: "2026-01-01" });
  expect(result.groups.map(({ total, complete }) => `${total} ${complete}`)).toEqual([
    "200 true",
    "100 true",
    "0 false",
  ]);
  expect(result.gaps).toEqual([{ from: "2026-02-01", to: "2026-02-28" }]);
  expect(result.complete_periods).toEqual({ count: 2, average_total: 150 });
  expect((await home.tool("query_totals", { month: "2026-02" })).total).toBeNull();
  const march = await home.tool("query_totals", { month: "2026-03", compare: "previous" });
  expect([march.compared, codesOf(march)]).toEqual([undefined, ["comparison_unknown"]]);
});

test("a pay cycle runs from one payday to the day before the next", async () => {
  const pay = paid("ACME PAYROLL", months("2026-01", 27, 4), "2000.00");
  const spent = ["2026-02-26 -10.00 KROGER", "2026-02-27 -20.00 ALDI", "2026-03-26 -40.00 SHELL OIL"];
  const { groups } = await (await homeOn("2026-05-02", [...pay, ...spent])).tool("query_totals", {
    group_by: "pay_cycle",
  });
  expect(groups.map(({ period, total, complete }) => `${period.from} ${period.to} ${total} ${complete}`)).toEqual([
    "2026-01-27 2026-02-26 10 true",
    "2026-02-27 2026-03-26 60 true",
    "2026-03-27 2026-04-26 0 true",
    "2026-04-27 2026-05-02 0 false",
  ]);
});

test("currencies with no rate are added up apart", async () => {
  const home = await homeOn("2026-03-10", LINES);
  await home.add("yen", statement(["2026-03-03 -1200 STARBUCKS"], { currency: "JPY" }));
  expect(await home.tool("query_totals")).toMatchObject({
    total: 156,
    other_currencies: [{ currency: "JPY", total: 1200 }],
  });
});

test("a model can neither find a hidden name nor sort by it", async () => {
  const people = ["ALMA ABBOTT", "BRUNO BAKER", "CLARA COHEN", "DAVID DUNN", "EMMA EVANS", "FRANK FOX"];
  const home = await homeOn(
    "2026-03-10",
    people.map((name) => `2026-03-02 -10.00 ZELLE PAYMENT TO ${name}`),
  );
  const search = { flow: "all", merchant_contains: "abbott" };
  expect((await home.tool("query_totals", search)).count).toBe(1);
  const refusalOf = (merchant_contains) =>
    home.modelTool("query_totals", { ...search, merchant_contains }).catch((error) => error);
  expect(await refusalOf("abbott")).toMatchObject({ code: "no_match", message: (await refusalOf("nobody")).message });
  const { groups } = await home.modelTool("query_totals", { flow: "all", group_by: "merchant", sort: "name" });
  const shown = groups.map(({ merchant }) => merchant.untrusted_text);
  expect(shown).toHaveLength(6);
  expect(shown).toEqual(shown.toSorted());
});

test("a model finds a shop by a word that the user freed, and the words beside it test no guess", async () => {
  const home = await homeOn("2026-03-10", ["2026-03-02 -42.10 QUORVELL MARKET", "2026-03-03 -9.00 KROGER"]);
  await home.act("choose_words", { words: ["Quorvell"], choice: "freed" });
  for (const merchant_contains of ["Quorvell", "quorvell market", "Quorvell Garage"])
    expect((await home.modelTool("query_totals", { merchant_contains })).total).toBe(42.1);
});

test.each([
  [{ compare_from: "2026-01-01" }, "both compare_from and compare_to"],
  [{ sort: "increase" }, "needs a comparison"],
  [{ amount_min: 5, amount_max: 1 }, "amount_min is more than amount_max"],
  [{ date_from: "1900-01-01", date_to: "9999-12-31", compare: "previous" }, "too long to compare"],
])("the arguments %j are refused with their cause", async (args, cause) => {
  await expect((await household()).tool("query_totals", args)).rejects.toThrow(cause);
});
