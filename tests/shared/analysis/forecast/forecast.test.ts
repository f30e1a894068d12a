import { expect, test } from "vitest";
import { backTestOf, viewAsOf } from "../../../../shared/analysis/forecast/back-test.ts";
import { marginsOf } from "../../../../shared/analysis/forecast/band.ts";
import { basisOf } from "../../../../shared/analysis/forecast/basis.ts";
import { project } from "../../../../shared/analysis/forecast/projection.ts";
import { addDays, weekdayOf } from "../../../../shared/base/dates/dates.ts";
import { cashHome, PAY_AND_RENT, TEN_A_DAY } from "../../../support/forecast.ts";
import { household } from "../../../support/household.ts";
import { every, homeOn, months, paid } from "../../../support/recurring.ts";

const checking = { lines: [...PAY_AND_RENT, ...TEN_A_DAY], balance: "2000.00" };
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test("thirty days bring one pay, one rent and thirty days of groceries", async () => {
  const result = await (await cashHome({ checking })).tool("forecast", { days: 30 });
  expect(result).toMatchObject({
    status: "ok",
    flags: [],
    end: { date: "2026-07-10", balance: 2000 + 3000 - 1200 - 300 },
    minimum: { date: "2026-06-24", balance: 2000 - 140 },
    changes: { since_booked: 0, scheduled_in: 3000, scheduled_out: -1200, everyday_spending: -300, irregular: 0 },
    warnings: [],
  });
  expect(result.back_test.find(({ days }) => days === 14).mean_error).toBeLessThan(100);
});

test("a pending charge counts once, and a pending rent is not expected again", async () => {
  const lines = [
    ...PAY_AND_RENT.slice(0, -1),
    "?2026-06-03 -1200.00 OAK PROPERTY RENT",
    "?2026-06-04 -45.00 SHELL OIL",
  ];
  const home = await cashHome({ checking: { lines, balance: "2000.00" } }, { today: "2026-06-04" });
  expect((await home.tool("forecast", { days: 10 })).end.balance).toBe(2000 - 1200 - 45);
});

test("the days since a stale balance are bridged", async () => {
  const home = await cashHome({ checking: { ...checking, until: "2026-06-10" } }, { today: "2026-06-30" });
  const result = await home.tool("forecast", { days: 1 });
  expect(result).toMatchObject({ end: { date: "2026-07-01", balance: 2000 + 3000 - 210 }, flags: ["balance_stale"] });
  expect(codesOf(result)).toEqual(["days_bridged"]);
});

test("an overdue bill is still to be paid, and overdue pay is not counted on", async () => {
  const lines = [
    ...paid("OAK PROPERTY RENT", months("2026-01", 3, 5), "-1200.00"),
    ...paid("ACME CORP PAYROLL", months("2026-01", 2, 5), "3000.00"),
  ];
  const result = await (await cashHome({ checking: { lines, balance: "2000.00" } })).tool("forecast", { days: 5 });
  expect(result.end.balance).toBe(800);
  expect(result.largest_events.map(({ overdue_since }) => overdue_since)).toEqual(["2026-06-03", "2026-06-02"]);
});

test("a standing order to savings leaves the total alone, and can still overdraw its account", async () => {
  const days = months("2026-01", 15, 5);
  const home = await cashHome({
    checking: { lines: paid("ONLINE TRANSFER TO SAVINGS", days, "-500.00"), balance: "300.00" },
    savings: { lines: paid("ONLINE TRANSFER FROM CHECKING", days, "500.00"), balance: "9000.00" },
  });
  const result = await home.tool("forecast", { days: 30 });
  expect(new Set(result.path.map(({ balance }) => balance))).toEqual(new Set([9300]));
  expect(result).toMatchObject({
    first_negative_date: null,
    flags: ["projected_negative"],
    accounts: [{ end: { balance: -200 }, first_negative_date: "2026-06-15" }, { end: { balance: 9500 } }],
  });
});

test("currencies stay apart, and an unknown balance is in no total", async () => {
  const home = await cashHome({ checking, euros: { balance: "700.00", currency: "EUR" }, other: { lines: TEN_A_DAY } });
  const result = await home.tool("forecast", { days: 30 });
  expect(result).toMatchObject({
    end: { balance: 3500 },
    other_currencies: [{ currency: "EUR", end: { balance: 700 } }],
  });
  expect(codesOf(result)).toEqual(["unknown_balance", "currencies_not_added"]);
});

test("a loan that no series explains is paid from its file, and a series stops with its loan", async () => {
  const files = {
    "memory/liabilities/sofa.yaml":
      "id: sofa\nkind: consumer_loan\nmonthly_payment: 75\nfirst_payment_date: 2026-06-20\nterm_months: 2\n",
    "memory/liabilities/car.yaml": "id: car\nkind: car_loan\npayment_match: TOYOTA\nend_date: 2026-07-16\n",
  };
  const lines = paid("TOYOTA FINANCIAL", months("2026-01", 16, 5), "-400.00");
  const home = await cashHome({ checking: { lines, balance: "2000.00" } }, { files });
  expect((await home.tool("forecast", { days: 120 })).end.balance).toBe(2000 - 2 * 75 - 2 * 400);
});

test("a loan stops when its own account says that it is paid off, whatever its file says", async () => {
  const car = { id: "car", kind: "car_loan", account: "loan", payment_match: "TOYOTA", rate: { nominal: 0 } };
  const terms = { monthly_payment: 400, payment_day: 16, outstanding: 8000, outstanding_as_of: "2026-01-01" };
  const files = { "memory/liabilities/car.yaml": JSON.stringify({ ...car, ...terms }) };
  for (const lines of [paid("TOYOTA FINANCIAL", months("2026-01", 16, 5), "-400.00"), []]) {
    const home = await cashHome({ checking: { lines, balance: "2000.00" }, loan: { balance: "-800.00" } }, { files });
    expect((await home.tool("forecast", { days: 120 })).end.balance).toBe(2000 - 800);
  }
});

test("a household that spends on Saturdays is expected to go on doing so", async () => {
  const lines = every(7, "2026-01-03", 23).map((date, week) => `${date} -${68 + (week % 5)}.00 KROGER #942`);
  const { dates, accounts } = project(await (await cashHome({ checking: { lines, balance: "900.00" } })).view(), 7);
  const [{ method, everydayFlows }] = accounts;
  expect(method.shaped).toBe(true);
  expect(weekdayOf(dates[everydayFlows.indexOf(Math.min(...everydayFlows))])).toBe(6);
});

test("adjustments change the projection by exactly their own amounts", async () => {
  const view = await (await cashHome({ checking })).view();
  const [account] = view.accounts;
  const plain = project(view, 30);
  const endWith = (adjustments) => project(view, 30, adjustments).accounts[0].balances.at(-1) - 350_000;
  const { id } = plain.events.find(({ amountMinor }) => amountMinor === -120_000).series;
  expect(project(view, 30, {}).accounts[0].balances).toEqual(plain.accounts[0].balances);
  expect(endWith({ events: [{ date: "2026-06-20", account, amountMinor: -5000 }] })).toBe(-5000);
  expect(endWith({ scaled: [{ id, factor: 0 }] })).toBe(120_000);
  expect(endWith({ scaled: [{ id, factor: 0, from: "2026-08-01" }] })).toBe(0);
  expect(endWith({ everyday: [{ account, monthlyMinor: -3044 }] })).toBe(3000);
});

test("what the back-test foretold on a past day does not depend on what came later", async () => {
  const foretold = async (later) => {
    const { trials } = backTestOf(
      await (await cashHome({ checking: { ...checking, lines: [...checking.lines, ...later] } })).view(),
    );
    const [{ changes, errors }] = trials[0].values();
    return changes.map((change, lead) => change - errors[lead]);
  };
  const gym = paid("PLANET FITNESS", months("2026-04", 6, 3), "-250.00");
  expect(await foretold([...gym, "2026-04-20 -900.00 BEST BUY"])).toEqual(await foretold([]));
});

test("an earlier day has the series and the history of a ledger that ends on it", async () => {
  const day = "2026-04-15";
  const lines = [
    ...PAY_AND_RENT,
    ...TEN_A_DAY,
    ...paid("PLANET FITNESS", months("2026-03", 6, 4), "-250.00"),
    ...paid("NETFLIX.COM", months("2026-01", 9, 6), "-9.99 -9.99 -9.99 -9.99 -12.99"),
  ];
  const whole = await (await cashHome({ checking: { ...checking, lines } })).view();
  const cut = await (
    await homeOn(
      day,
      lines.filter((line) => line.slice(0, 10) <= day),
    )
  ).view();
  const known = (view) => {
    const { series, accounts } = basisOf(view);
    const [{ history, everyday }] = accounts.values();
    const briefly = series.map(({ nextDate, expectedMinor, payments }) => [nextDate, expectedMinor, payments.length]);
    return [briefly, everyday.perDay, history.unscheduled(history.last - 60, history.last + 60)];
  };
  expect(known(cut)[0]).toHaveLength(3);
  expect(known(viewAsOf(whole, basisOf(whole), day))).toEqual(known(cut));
});

test("a bonus in the pay is irregular money, and a rise is not", async () => {
  const lines = paid("ACME PAYROLL", months("2025-07", 25, 11), "3000 3000 3000 4500 3000 3000 3000 3200");
  const [{ history }] = basisOf(await (await homeOn("2026-06-10", lines)).view()).accounts.values();
  expect(history.unscheduled(history.last - 365, history.last)).toBe(150_000);
});

test("of 19 errors, the band runs from the second lowest to the second highest", () => {
  const { below, above } = marginsOf(Array.from({ length: 19 }, (_, index) => 10 * index - 50));
  expect([below, above].map(Math.round)).toEqual([40, 120]);
  expect(marginsOf([1, 2, 3])).toBeNull();
});

test.each(["forecast", "safe_to_spend"])(
  "%s says what it needs on an empty, new or forgotten household",
  async (tool) => {
    const lines = TEN_A_DAY.slice(-14);
    const homes = [
      await household(),
      await cashHome({ checking: { lines, from: "2026-05-28", balance: "900.00" } }),
      await cashHome({ checking: { ...checking, until: "2026-06-10" } }, { today: addDays("2026-06-10", 200) }),
    ];
    for (const home of homes) {
      const result = await home.modelTool(tool);
      expect(result.status).toBe("not_enough_data");
      expect(result.end ?? result.daily_budget ?? null).toBeNull();
      expect(result.warnings[0].message).toContain("not enough data");
    }
  },
);
