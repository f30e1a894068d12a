import { expect, test } from "vitest";
import { BUILT_IN_CATEGORIES } from "../../../../shared/base/categories/tree.ts";
import { sumBy } from "../../../../shared/base/collections/group.ts";
import { addMonths, daysBetween, weekdayOf } from "../../../../shared/base/dates/dates.ts";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { trueMonths, trueSeries } from "../../../support/demo-truth.ts";
import { TODAY } from "../../../support/home.ts";

const french = generateDemo({ country: "FR", today: TODAY });
const american = generateDemo({ country: "US", today: TODAY });
const seriesOf = (demo, merchant) => trueSeries(demo.rows).filter((series) => series.merchant === merchant);

test("every true category is in the tree", () => {
  expect([...french.rows, ...american.rows].filter((row) => !BUILT_IN_CATEGORIES.has(row.category))).toEqual([]);
});

test("the mortgage's instalment clears 285,000 at 1.45% in 300 months, and is never taken at a weekend", () => {
  const { rows, priceSteps } = trueSeries(french.rows).find(({ category }) => category === "housing.mortgage");
  let capital = 28_500_000;
  for (let month = 0; month < 300; month++) capital += Math.round((capital * 1.45) / 1200) + rows[0].amountMinor;
  // Rounding the instalment leaves at most half a cent a month, with its interest.
  expect(Math.abs(capital)).toBeLessThan(200);
  expect(priceSteps).toEqual([]);
  expect(rows.map((row) => weekdayOf(row.date) <= 5)).toEqual(Array(31).fill(true));
});

test("subscriptions rise, end, and share a merchant", () => {
  expect(seriesOf(french, "Netflix")[0].priceSteps).toEqual([
    { date: "2025-05-12", beforeMinor: -1349, afterMinor: -1499 },
    { date: "2026-09-10", beforeMinor: -1499, afterMinor: -1599 },
  ]);
  const [canal] = seriesOf(french, "Canal+");
  expect([canal.ended, canal.rows.at(-1).date]).toEqual([true, "2026-05-04"]);
  expect(seriesOf(french, "Free Mobile").map(({ rows }) => rows[0].amountMinor)).toEqual([-1999, -200]);
});

test("the studio earns no rent for two months", () => {
  const paid = french.rows.filter((row) => row.category === "income.rental").map((row) => row.date.slice(0, 7));
  const months = trueMonths(french.rows).map(({ month }) => month);
  expect(months.filter((month) => !paid.includes(month))).toEqual(["2025-12", "2026-01"]);
});

test("fortnightly pay comes a day early when its Friday is a holiday", () => {
  const [{ rows }] = seriesOf(american, "Larkfield Logistics");
  const gaps = rows.slice(1).map((row, index) => daysBetween(rows[index].date, row.date));
  expect(new Set(gaps)).toEqual(new Set([13, 14, 15]));
  expect(rows.filter((row) => weekdayOf(row.date) !== 5).map((row) => row.date)).toContain("2025-07-03");
});

test.each([
  ["Dana's Visa", 22],
  ["Marcus's Mastercard", 12],
])("each payment of %s is what was owed when it closed", (name, closingDay) => {
  const { openingMinor } = american.accounts.find(({ details }) => details.name === name);
  const own = american.rows.filter((row) => row.account === name && !row.pending);
  const payments = own.filter((row) => row.transferWith);
  expect(payments).toHaveLength(31);
  for (const { date, amountMinor } of payments) {
    const closing = `${addMonths(date.slice(0, 7), -1)}-${closingDay}`;
    expect(amountMinor).toBe(-openingMinor - sumBy(own, (row) => (row.date <= closing ? row.amountMinor : 0)));
  }
});

test("only the last days' card charges are pending", () => {
  const ages = american.rows.filter((row) => row.pending).map((row) => daysBetween(row.date, TODAY));
  expect(Math.min(...ages)).toBe(0);
  expect(Math.max(...ages)).toBeLessThanOrEqual(3);
});

test("a refund lowers spending, and own transfers and pending charges are left out", () => {
  const rows = [
    ["income.salary", 1000],
    ["food.groceries", -300],
    ["income.refund", 20],
    ["transfer.internal", -400],
    ["transfer.to_people", -50],
    ["food.groceries", -7, true],
  ].map(([category, amountMinor, pending]) => ({ date: "2026-03-04", category, amountMinor, pending }));
  expect(trueMonths(rows)).toEqual([{ month: "2026-03", incomeMinor: 1000, spendingMinor: 330 }]);
});
