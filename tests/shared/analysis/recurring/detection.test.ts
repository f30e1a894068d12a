import { expect, test } from "vitest";
import { recurringOf, seriesOf } from "../../../../shared/analysis/recurring/recurring.ts";
import { every, homeOn, months, paid, seriesOn } from "../../../support/recurring.ts";

const TODAY = "2026-06-28";
const half = (day) => months("2026-01", day, 6);
const briefly = (found) =>
  found.map(({ cadence, expectedMinor, payments }) => [cadence, expectedMinor, payments.length]);

// biome-ignore format: a table
test.each([
  ["a weekly shop", paid("KROGER #942", every(7, "2026-05-02", 8), "-82.10 -91.45 -78.02 -88.30 -85.00 -79.99 -90.12 -84.50")],
  ["a weekly shop at an unknown name", paid("ZORBLAT", every(7, "2026-05-02", 8), "-82.10 -91.45 -78.02 -88.30 -85.00 -79.99 -90.12 -84.50")],
  ["a weekly shop of nearly one amount at an unknown name", paid("ZORBLAT", every(7, "2026-05-02", 6), "-80.10 -80.45 -81.02 -80.30 -81.00 -80.99")],
  ["the same coffee every day", paid("STARBUCKS STORE 02519", every(1, "2026-03-01", 110), "-4.50")],
  ["the same coffee every Monday", paid("STARBUCKS STORE 02519", every(7, "2026-03-02", 16), "-4.50")],
  ["a tank of fuel each month", paid("SHELL OIL 574", half(9), "-41.20 -48.00 -39.75 -52.10 -44.44 -47.03")],
  ["two monthly payments", paid("NETFLIX.COM", months("2026-05", 7, 2), "-15.49")],
  ["two flights a year apart", paid("DELTA AIR 0062", "2025-04-09 2026-04-09", "-420")],
  ["one price at odd times", paid("ZORBLAT", "2026-01-03 2026-01-20 2026-03-11 2026-03-19 2026-06-02", "-30")],
])("%s is no series", async (_, lines) => {
  expect(await seriesOn(TODAY, lines)).toEqual([]);
});

// biome-ignore format: a table
test.each([
  ["two plans at one merchant, half a month apart",
    [...paid("APPLE.COM/BILL", half(3), "-2.99"), ...paid("APPLE.COM/BILL", half(18), "-9.99")],
    [["monthly", -999, 6], ["monthly", -299, 6]]],
  ["two plans on one day",
    [...paid("APPLE.COM/BILL", half(3), "-9.99"), ...paid("APPLE.COM/BILL", half(3), "-10.49")],
    [["monthly", -1049, 6], ["monthly", -999, 6]]],
  ["two plans at one price",
    [...paid("NETFLIX.COM", half(3), "-9.99"), ...paid("NETFLIX.COM", half(9), "-9.99")],
    [["monthly", -999, 6], ["monthly", -999, 6]]],
  ["two plans, of which one has just risen",
    [...paid("APPLE.COM/BILL", half(3), "-2.99 -2.99 -2.99 -2.99 -2.99 -3.99"), ...paid("APPLE.COM/BILL", half(12), "-9.99")],
    [["monthly", -999, 6], ["monthly", -399, 6]]],
  ["a monthly and a yearly plan",
    [...paid("APPLE.COM/BILL", months("2025-01", 3, 18), "-2.99"), ...paid("APPLE.COM/BILL", "2025-03-20 2026-03-20", "-79")],
    [["yearly", -7900, 2], ["monthly", -299, 18]]],
  ["a subscription among purchases",
    [...paid("AMAZON.COM", half(14), "-14.99"),
      ...paid("AMAZON.COM", every(17, "2026-01-02", 10), "-23.10 -8.49 -61.00 -15.20 -112.75 -9.99 -33.33 -47.80 -5.25 -19.00")],
    [["monthly", -1499, 6]]],
  ["pay with a bonus in between",
    paid("LARKFIELD PAYROLL", [...half(25), "2026-03-12"], "2500 2500 2500 2500 2500 2500 900"),
    [["monthly", 250_000, 6]]],
  ["pay that holds a bonus this month",
    paid("LARKFIELD PAYROLL", half(25), "2500 2500 2500 2500 2500 3750"), [["monthly", 250_000, 6]]],
  ["wages that vary", paid("LARKFIELD PAYROLL", every(14, "2026-04-17", 6), "910 1040 875 1120 990 1005"),
    [["biweekly", 99_750, 6]]],
  ["orders that differ only by the partner's account",
    [...paid("PREVOD NA UCET AB/11112222", half(5), "-300"), ...paid("PREVOD NA UCET CD/33332222", half(20), "-300")],
    [["monthly", -30_000, 6], ["monthly", -30_000, 6]]],
  ["two policies told apart by their numbers",
    [...paid("STONEWREN INSURANCE 48110273", half(5), "-40"), ...paid("STONEWREN INSURANCE 90417755", half(20), "-40")],
    [["monthly", -4000, 6], ["monthly", -4000, 6]]],
  ["a charge taken twice", paid("NETFLIX.COM", [...half(7), "2026-04-07"], "-15.49"), [["monthly", -1549, 6]]],
  ["a weekly lesson at one price", paid("ZORBLAT", every(7, "2026-05-20", 6), "-59.99"), [["weekly", -5999, 6]]],
])("%s", async (_, lines, wanted) => {
  expect(briefly(await seriesOn(TODAY, lines))).toEqual(wanted);
});

test("a varying bill is expected at its median, within its range", async () => {
  const lines = paid("DUKE ENERGY", half(18), "-140 -122 -96 -71 -80 -104");
  expect(await seriesOn(TODAY, lines)).toMatchObject([
    { kind: "bill", fixed: false, expectedMinor: -10_000, lowMinor: -14_000, highMinor: -7100, priceSteps: [] },
  ]);
});

test.each([1, 2, 3, 4])(
  "a subscription follows its holder to a new card, after %i payments on the old",
  async (old) => {
    const lines = paid("NETFLIX.COM", months("2026-02", 7, 5), "-15.49");
    const found = await seriesOn(TODAY, { checking: lines.slice(0, old), card: lines.slice(old) });
    expect(found).toMatchObject([{ account: { name: "card" }, status: "active", payments: { length: 5 } }]);
  },
);

test("two people with the same subscription have one series each", async () => {
  const found = await seriesOn(TODAY, {
    checking: paid("SPOTIFY USA", half(7), "-11.99"),
    card: paid("SPOTIFY USA", half(8), "-11.99"),
  });
  expect(found.map(({ account }) => account.name).sort()).toEqual(["card", "checking"]);
});

test("a standing order to savings and a card's payment are series on both accounts, and are not spending", async () => {
  const owed = "410.20 655.05 380.90 512.00 720.45 298.10";
  const found = await seriesOn(TODAY, {
    checking: [
      ...paid("TRANSFER TO SAVINGS", half(3), "-300"),
      ...paid("CREDIT CARD PAYMENT", half(17), owed.replace(/\S+/g, "-$&")),
    ],
    savings: paid("TRANSFER FROM CHECKING", half(3), "300"),
    card: paid("PAYMENT THANK YOU", half(18), owed),
  });
  expect(found.map((one) => `${one.account.name} ${one.otherAccount.name} ${one.kind} ${one.flow}`).sort()).toEqual([
    "card checking card_payment transfer",
    "checking card card_payment transfer",
    "checking savings transfer saving",
    "savings checking transfer transfer",
  ]);
});

test("a payment leads to its series, and a purchase to none", async () => {
  const home = await homeOn(TODAY, [...paid("NETFLIX.COM", half(7), "-15.49"), "2026-06-20 -9 KROGER"]);
  const view = await home.view();
  expect(seriesOf(view, view.transactions[0])).toBe(recurringOf(view)[0]);
  expect(seriesOf(view, view.transactions.at(-1))).toBeUndefined();
});

test("a series is linked to the contract or the loan that names it", async () => {
  const files = {
    "memory/contracts/cloud.yaml": "id: cloud\nmerchant_match: apple\namount_match: { amount: 2.99 }\n",
    "memory/liabilities/van.yaml": "id: van\nkind: car_loan\npayment_match: zorblat\n",
  };
  const lines = [
    ...paid("ZORBLAT", half(9), "-310"),
    ...paid("APPLE.COM/BILL", half(18), "-9.99"),
    ...paid("APPLE.COM/BILL", half(3), "-2.99"),
  ];
  expect(await seriesOn(TODAY, lines, { files })).toMatchObject([
    { kind: "loan", liability: { id: "van" }, contract: null },
    { kind: "subscription", contract: null },
    { kind: "subscription", contract: { id: "cloud" } },
  ]);
});

test("a small sum from the employer just before payday is not the pay", async () => {
  const lines = [...paid("ACME PAYROLL", months("2026-01", 30, 5), "3000"), "2026-06-26 140.00 ACME PAYROLL"];
  expect(await seriesOn(TODAY, lines)).toMatchObject([{ nextDate: "2026-06-30", expectedMinor: 300_000 }]);
});

test("a few like amounts among others, years apart, are no series", async () => {
  const alike = paid("ZORBLAT", "2023-09-11 2023-10-11 2026-03-11 2026-04-10 2026-05-11", "-75 -72 -77 -78 -74");
  const others = paid("ZORBLAT", "2024-01-03 2024-01-20 2024-08-02 2025-02-19 2025-03-01", "-10 -200 -31 -420 -18");
  expect(await seriesOn(TODAY, [...alike, ...others])).toEqual([]);
});
