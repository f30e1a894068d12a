import fc from "fast-check";
import { expect, test } from "vitest";
import { outlooksOf } from "../../../../shared/analysis/forecast/outlook.ts";
import { project } from "../../../../shared/analysis/forecast/projection.ts";
import { SAFE_TO_SPEND_DAYS, safeToSpendOf } from "../../../../shared/analysis/forecast/safe-to-spend.ts";
import { addDays, daysBetween } from "../../../../shared/base/dates/dates.ts";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../shared/ledger/demo/store.ts";
import { editAccount } from "../../../../shared/ledger/store/edit-account.ts";
import { cashHome, PAY_AND_RENT, TEN_A_DAY } from "../../../support/forecast.ts";
import { household } from "../../../support/household.ts";
import { every, months, paid } from "../../../support/recurring.ts";
import { runsOf } from "../../../support/thorough.ts";

const lines = [...PAY_AND_RENT, ...TEN_A_DAY];

test("the pace is what is left on the eve of payday, spread over the days until then", async () => {
  // From Wednesday 10 June to the 24th are 15 days, and 14 of them still have their groceries to come.
  const result = await (await cashHome({ checking: { lines, balance: "740.00" } })).tool("safe_to_spend");
  expect(result).toMatchObject({
    status: "ok",
    daily_budget: (740 - 140) / 15,
    next_payday: "2026-06-25",
    days_until_payday: 15,
    floor: { date: "2026-06-24", value: 600 },
    today: { amount: 40 },
    this_week: { days: 5, amount: 200 },
    until_payday: { amount: 600, money_out: { essentials: 140, total: 140 } },
    this_month: { days: 21, amount: 840, money_in: 3000 },
  });
});

test("in a shortfall every window is the deficit", async () => {
  const result = await (await cashHome({ checking: { lines, balance: "95.00" } })).tool("safe_to_spend");
  expect(result).toMatchObject({
    status: "shortfall",
    daily_budget: 0,
    shortfall: { amount: 45, earliest_date: "2026-06-20" },
    today: { amount: -45 },
    this_month: { amount: -45 },
  });
});

test("on payday the money has to last until the next one", async () => {
  const home = await cashHome(
    { checking: { lines: PAY_AND_RENT.slice(0, -1), balance: "3000.00" } },
    { today: "2026-05-25" },
  );
  const result = await home.tool("safe_to_spend");
  expect(result).toMatchObject({ is_payday_today: true, next_payday: "2026-06-25", until_payday: { days: 31 } });
  expect(result.daily_budget).toBe(58.06);
});

test("a rent that the next pay cannot cover is reserved, though it falls after the horizon", async () => {
  const small = [...paid("ACME CORP PAYROLL", months("2026-01", 25, 5), "500.00"), ...PAY_AND_RENT.slice(5)];
  const result = await (await cashHome({ checking: { lines: small, balance: "910.00" } })).tool("safe_to_spend");
  expect(result).toMatchObject({ horizon: "2026-06-30", daily_budget: (910 + 500 - 1200) / 21 });
  expect(result.floor.binding_bill.amount).toBe(-1200);
});

test("savings count only once the user makes them spendable", async () => {
  const home = await cashHome({ checking: { lines, balance: "95.00" }, savings: { balance: "645.00" } });
  expect(await home.tool("safe_to_spend")).toMatchObject({ status: "shortfall", set_aside_accounts: ["savings"] });
  await editAccount(home.services.db, "savings", { spendable: true });
  expect(await home.tool("safe_to_spend")).toMatchObject({
    daily_budget: 40,
    account_shortfalls: [{ account: "checking", amount: 45, earliest_date: "2026-06-20" }],
  });
});

test("spending the safe amount every day never takes the projection below zero", async () => {
  const amount = (max) => fc.integer({ min: 1, max });
  const households = fc.record({
    balance: amount(6000),
    payDay: amount(31),
    rentDay: amount(31),
    rent: amount(2500),
    daysStale: fc.integer({ min: 0, max: 12 }),
    shopping: fc.array(fc.integer({ min: -150, max: 90 }), { minLength: 40, maxLength: 40 }),
  });
  let spent = 0;
  const holds = async ({ balance, payDay, rentDay, rent, daysStale, shopping }) => {
    const rows = [
      ...paid("ACME CORP PAYROLL", months("2026-01", payDay, 5), "2400.00"),
      ...paid("OAK PROPERTY RENT", months("2026-01", rentDay, 5), `-${rent}.00`),
      ...every(3, "2026-02-01", 40).map((date, index) => `${date} ${shopping[index]}.50 MARKET STALL`),
    ];
    const checking = { lines: rows, balance: `${balance}.00`, until: "2026-05-31" };
    const view = await (await cashHome({ checking }, { today: addDays("2026-05-31", daysStale) })).view();
    const projection = project(view, SAFE_TO_SPEND_DAYS);
    const { perDay, horizon, shortfall } = safeToSpendOf(
      view,
      projection,
      outlooksOf(view, projection, view.accounts)[0],
    );
    if (shortfall) return expect(perDay).toBe(0);
    const dates = projection.dates.slice(0, daysBetween(view.today, horizon) + 1);
    const events = dates.map((date) => ({ date, account: view.accounts[0], amountMinor: -perDay }));
    expect(Math.min(...project(view, 35, { events }).accounts[0].balances)).toBeGreaterThanOrEqual(0);
    spent += perDay;
  };
  await fc.assert(
    fc.asyncProperty(households, async (each) => void (await holds(each))),
    { seed: 7, numRuns: runsOf(15) },
  );
  expect(spent).toBeGreaterThan(0);
}, 30_000);

test.each(["US", "FR"])(
  "the %s demo is foretold better than by no change, and both results fit whole",
  async (country) => {
    const today = "2026-12-25";
    const home = await household({}, { env: { COACH_TODAY: today } });
    await storeDemo(home.services.db, generateDemo({ country, today }), new Date(0));
    const results = [await home.modelTool("forecast", { days: 366 }), await home.modelTool("safe_to_spend")];
    for (const result of results) expect([result.status, result.truncated_lists]).toEqual(["ok", undefined]);
    for (const line of results[0].back_test.slice(0, 3))
      expect(line.mean_error).toBeLessThan(line.mean_error_if_unchanged);
  },
  30_000,
);
