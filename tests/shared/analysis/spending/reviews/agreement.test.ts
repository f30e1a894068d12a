import fc from "fast-check";
import { expect, test } from "vitest";
import { sumBy } from "../../../../../shared/base/collections/group.ts";
import { addDays } from "../../../../../shared/base/dates/dates.ts";
import { homeOn, months, paid } from "../../../../support/recurring.ts";

const SHOPS = ["KROGER", "ALDI", "SHELL OIL", "BEST BUY", "NETFLIX.COM"];
const OTHERS = ["ZELLE TO DANA WHITFIELD", "TRANSFER TO SAVINGS"];
const files = {
  "memory/categorization.yaml": "annotations:\n  - { id: tv, match: { description: BEST BUY }, tags: [one_off] }\n",
};

const row = fc.record({
  account: fc.constantFrom("checking", "card"),
  date: fc.integer({ min: 0, max: 159 }).map((day) => addDays("2026-01-01", day)),
  cents: fc.oneof({ weight: 5, arbitrary: fc.integer({ min: -40_000, max: -1 }) }, fc.integer({ min: 1, max: 9_000 })),
  who: fc.constantFrom(...SHOPS, ...OTHERS),
  pending: fc.integer({ min: 0, max: 9 }).map((chance) => chance === 0),
});

const cents = (major) => Math.round(major * 100) + 0;

function homeOf(rows) {
  const linesOf = (name) =>
    rows
      .filter(({ account }) => account === name)
      .map((one) => `${one.pending ? "?" : ""}${one.date} ${(one.cents / 100).toFixed(2)} ${one.who}`);
  const checking = [...paid("ACME PAYROLL", months("2026-01", 1, 6), "3000"), ...linesOf("checking")];
  return homeOn("2026-06-09", { checking, card: ["2026-01-01 -1.00 ALDI", ...linesOf("card")] }, { files });
}

test("every report agrees on a month's spending, and a spike's parts add up to its excess", async () => {
  const month = fc.constantFrom("2026-04", "2026-05", "2026-06");
  const account = fc.constantFrom(undefined, "checking", "card");
  const property = fc.asyncProperty(fc.array(row, { minLength: 40, maxLength: 90 }), month, account, check);
  await fc.assert(property, { seed: 20261, numRuns: 12, endOnFailure: true });
});

async function check(rows, month, account) {
  const home = await homeOf(rows);
  const tool = (name, args) => home.tool(name, { account, ...args });
  const inMonth = ({ months: each }) => each.find((line) => line.month === month);
  const isSpent = ({ who, cents }) => SHOPS.includes(who) || (who.startsWith("ZELLE") && cents < 0);
  const counted = rows.filter(
    (one) => one.date.startsWith(month) && !one.pending && isSpent(one) && one.account === (account ?? one.account),
  );
  const spike = await tool("explain_spike", { month });
  const figures = {
    spending_by_category: (await tool("spending_by_category", { month })).total,
    transactions_search: 0 - (await tool("transactions_search", { month, flow: "spending" })).total,
    cashflow: inMonth(await tool("cashflow"))?.spending,
    monthly_review: (await tool("monthly_review", { month })).cash_flow?.spending,
    year_review: inMonth(await tool("year_review"))?.spending,
    financial_insights: inMonth(await tool("financial_insights"))?.total,
    explain_spike: spike.spent,
  };
  for (const [name, figure] of Object.entries(figures))
    expect(cents(figure ?? 0), name).toBe(0 - sumBy(counted, (one) => one.cents));

  for (const category of [undefined, "food", "transport.fuel"]) {
    const { excess, classes, merchants, other_merchants = [] } = await tool("explain_spike", { month, category });
    expect(sumBy(classes, ({ delta }) => cents(delta))).toBe(cents(excess));
    expect(sumBy(merchants.concat(other_merchants), ({ delta }) => cents(delta))).toBe(cents(excess));
  }
}
