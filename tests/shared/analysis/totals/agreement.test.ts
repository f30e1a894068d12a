import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../../../shared/base/dates/dates.ts";
import { minorToDecimal } from "../../../../shared/base/money/amount.ts";
import { homeOn, months, paid } from "../../../support/recurring.ts";

const TEXTS = [
  "KROGER",
  "SHELL OIL",
  "NETFLIX.COM",
  "ZZQX 4471",
  "ATM WITHDRAWAL",
  "TRANSFER TO SAVINGS",
  "AMAZON REFUND",
];
const PARTITIONS = ["category", "group", "merchant", "account", "member", "week", "month", "pay_cycle"];
const PAY = paid("ACME PAYROLL", months("2026-01", 27, 4), "2000.00");
const files = { "memory/budgets.yaml": "budgets:\n  - { id: food, group: food, monthly: 300 }\n" };

const line = fc
  .tuple(
    fc.integer({ min: 0, max: 45 }),
    fc.integer({ min: -90_000, max: 20_000 }).filter(Boolean),
    fc.constantFrom(...TEXTS),
  )
  .map(([day, minor, text]) => `${addDays("2026-02-22", day)} ${minorToDecimal(minor, "USD")} ${text}`);
const lines = fc.array(line, { minLength: 1, maxLength: 30, size: "max" });
const centsOf = (amounts) => amounts.reduce((sum, amount) => sum + Math.round(amount * 100), 0);

test("every grouping that partitions adds up to the month's spending in the other tools", async () => {
  const agrees = async (checking, card, limit) => {
    const accounts = { checking: [...PAY, ...checking, "?2026-03-30 -5.00 STARBUCKS"], card };
    const { tool } = await homeOn("2026-05-02", accounts, { files });
    const month = "2026-03";
    const { total } = await tool("spending_by_category", { month });
    expect((await tool("cashflow", { months: 1, end_month: month })).months[0].spending).toBe(total);
    const { total: inBudgets, ...parts } = (await tool("budget_status", { month })).spending;
    expect([inBudgets, centsOf(Object.values(parts))]).toEqual([total, centsOf([total])]);
    for (const group_by of PARTITIONS) {
      const result = await tool("query_totals", { month, group_by, limit });
      const totals = [...result.groups, ...(result.rest ? [result.rest] : [])].map((group) => group.total);
      expect([group_by, result.total, centsOf(totals)]).toEqual([group_by, total, centsOf([total])]);
    }
  };
  await fc.assert(fc.asyncProperty(lines, lines, fc.integer({ min: 1, max: 8 }), agrees), { seed: 7, numRuns: 20 });
});
