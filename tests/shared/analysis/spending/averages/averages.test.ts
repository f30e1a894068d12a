import { expect, test } from "vitest";
import { editAccount } from "../../../../../shared/ledger/store/edit-account.ts";
import { retag } from "../../../../../shared/view/decisions/tags-and-notes.ts";
import { household, statement } from "../../../../support/household.ts";
import { homeOn, months, paid } from "../../../../support/recurring.ts";

const during = (from, to, lines, rest = {}) => statement(lines, { period: { from, to }, ...rest });
const onJuly10 = (accounts) => household(accounts, { env: { COACH_TODAY: "2026-07-10" } });
const groceries = during("2026-01-01", "2026-07-10", paid("KROGER", months("2026-01", 5, 6), "-100"));

test("the usual month is net of refunds, without one-offs and without the month in progress", async () => {
  const home = await homeOn("2026-04-10", [
    ...paid("KROGER", "2026-01-01 2026-02-09 2026-02-11 2026-03-20 2026-04-02", "-100 -230 30 -330.01 -999"),
    "2026-03-21 -800.00 KROGER",
  ]);
  const party = (await home.view()).transactions.find(({ amountMinor }) => amountMinor === -80000);
  await retag(home.services, party.id, { add: ["one_off"] });
  // (100 + 200 + 330.01) / 3
  const usual = { monthly_average: 210, median: 200, months: 3, status: "ok", one_offs: 800 };
  expect(await home.tool("category_averages")).toMatchObject({
    ...usual,
    categories: [{ category: "food.groceries", ...usual }],
    warnings: [],
  });
});

test("a month with no statement is a gap, and a covered month with no spending is a zero", async () => {
  const home = await onJuly10({ checking: during("2026-01-01", "2026-02-28", ["2026-01-05 -300.00 KROGER"]) });
  await home.add("checking", during("2026-06-01", "2026-07-10", ["2026-06-05 -600.00 KROGER"]));
  expect(await home.tool("category_averages")).toMatchObject({
    monthly_average: 300,
    months: 3,
    warnings: [{ code: "months_left_out", account: "checking" }],
  });
});

test("a category needs only the accounts that carry a tenth of it", async () => {
  const card = during("2026-06-01", "2026-07-10", ["2026-06-03 -6.00 KROGER", "2026-06-04 -40.00 SHELL OIL"]);
  expect(await (await onJuly10({ checking: groceries, card })).tool("category_averages")).toMatchObject({
    months: 1,
    status: "low_confidence",
    categories: [
      { category: "food.groceries", monthly_average: 101, months: 6, status: "ok" },
      { category: "transport.fuel", monthly_average: 40, months: 1, status: "low_confidence" },
    ],
  });
});

test("an account that starts from nothing is new, and does not spoil the months before it", async () => {
  const balance = { date: "2026-07-10", amountMinor: -6000 };
  const card = during("2026-06-01", "2026-07-10", ["2026-06-04 -60.00 SHELL OIL"], { balance });
  expect(await (await onJuly10({ checking: groceries, card })).tool("category_averages")).toMatchObject({
    monthly_average: 110,
    months: 6,
  });
});

test("a closed account does not spoil the months after it, and what it alone paid fades", async () => {
  const card = during("2026-01-01", "2026-01-31", ["2026-01-04 -60.00 SHELL OIL"]);
  const home = await onJuly10({ checking: groceries, card });
  await editAccount(home.services.db, "card", { closedOn: "2026-01-31" });
  expect(await home.tool("category_averages")).toMatchObject({
    monthly_average: 110,
    categories: [{ monthly_average: 100 }, { category: "transport.fuel", monthly_average: 10, months: 6 }],
  });
});

test("travel needs a whole year, and currencies stay apart", async () => {
  const paris = during("2026-01-01", "2026-07-10", ["2026-02-04 -600.00 AIR FRANCE"], { currency: "EUR" });
  expect(await (await onJuly10({ checking: groceries, paris })).tool("category_averages")).toMatchObject({
    currency: "USD",
    monthly_average: 100,
    other_currencies: [{ currency: "EUR", categories: [{ monthly_average: 100, status: "low_confidence" }] }],
  });
});
