import { expect, test } from "vitest";
import { generateDemo } from "../../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../../shared/ledger/demo/store.ts";
import { household } from "../../../../support/household.ts";
import { homeOn } from "../../../../support/recurring.ts";

const INSIGHTS = ["spending_trends", "largest_expenses", "recurring_charges", "anomalies"];
const COMPARING = ["category_averages", "anomalies", "explain_spike", "monthly_review", "year_review"];
const CALLS = [
  ...[...COMPARING, "cashflow"].map((name) => [name, {}]),
  ...INSIGHTS.map((insight_type) => ["financial_insights", { insight_type }]),
];

const messagesOf = ({ warnings }) => warnings.map(({ message }) => message).join(" ");

test("an empty household is told to import", async () => {
  const home = await household();
  for (const [name, args] of CALLS)
    expect(messagesOf(await home.modelTool(name, args)), name).toContain("coach import");
});

test("a two-week-old household is told that there is not enough data, and gets no usual of zero", async () => {
  const home = await homeOn("2026-03-20", ["2026-03-06 -80.00 KROGER", "2026-03-13 900.00 ACME PAYROLL"]);
  for (const [name, args] of CALLS) expect((await home.modelTool(name, args)).warnings, name).not.toEqual([]);
  for (const name of COMPARING) expect(messagesOf(await home.tool(name)), name).toContain("not enough data");
  expect(await home.tool("category_averages")).toMatchObject({ monthly_average: null, status: "unavailable" });
});

test.each(["US", "FR"])("on the %s demo, every result reaches a model whole", async (country) => {
  const today = "2026-12-25";
  const demo = generateDemo({ country, today });
  const files = Object.fromEntries(Object.entries(demo.memory).map(([path, text]) => [`memory/${path}`, text]));
  const home = await household({}, { files, env: { COACH_TODAY: today } });
  await storeDemo(home.services.db, demo, new Date(0));
  for (const [name, args] of [...CALLS, ["cashflow", { months: 24 }]]) {
    const result = await home.modelTool(name, args);
    expect(result.truncated_lists, name).toBeUndefined();
    expect(messagesOf(result), name).not.toContain("not enough data");
  }
});
