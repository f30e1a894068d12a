import { expect, test } from "vitest";
import { setAnomalyDismissed } from "../../../../../shared/analysis/spending/anomalies/dismiss.ts";
import { household, statement } from "../../../../support/household.ts";
import { every, homeOn, months, paid } from "../../../../support/recurring.ts";

// One shop a month from January to August, with a median of 60.
const SHOPS = paid(
  "KROGER",
  "2026-01-01 2026-02-17 2026-03-04 2026-04-26 2026-05-09 2026-06-21 2026-07-02 2026-08-28",
  "-50 -70 -55 -65 -60 -45 -75 -60",
);

const homeWith = (lines) => homeOn("2026-10-20", [...SHOPS, ...lines]);
const found = async (lines, args) => (await (await homeWith(lines)).tool("anomalies", args)).anomalies;

test("a month far above its median is a spike", async () => {
  // The deviations' median is 7.50, so the score is 70 / (1.4826 × 7.50) = 6.3.
  expect(await found(["2026-09-03 -80.00 KROGER", "2026-09-19 -50.00 KROGER"])).toMatchObject([
    { type: "category_spike", severity: "medium", month: "2026-09", amount: 130, usual: 60, excess: 70 },
  ]);
  expect(await found(["2026-09-03 -99.00 KROGER"])).toEqual([]);
});

test("a quarterly premium is no spike", async () => {
  expect(await found(paid("GEICO AUTO", months("2026-03", 12, 3, 3), "-600"))).toEqual([]);
});

test("the same charge twice in three days is a duplicate, until it is refunded", async () => {
  const twice = paid("BEST BUY", "2026-10-02 2026-10-05", "-45");
  expect(await found(twice)).toMatchObject([
    {
      type: "duplicate_charge",
      severity: "medium",
      excess: 45,
      summary: "Best Buy charged $45.00 twice within three days.",
    },
  ]);
  expect(await found([...twice, "2026-10-09 45.00 BEST BUY"])).toEqual([]);
  expect(await found(paid("BEST BUY", "2026-10-02 2026-10-06", "-45"))).toEqual([]);
});

test("a duplicate across a month's end is found once", async () => {
  expect(await found(paid("BEST BUY", "2026-09-30 2026-10-01", "-45"))).toMatchObject([{ count: 2 }]);
});

test("the same round sum from a cash machine on two days is no duplicate", async () => {
  expect(await found(paid("ATM WITHDRAWAL", "2026-10-02 2026-10-04", "-60"))).toEqual([]);
});

test("the same lunch every other day is a habit", async () => {
  expect(await found(paid("CHIPOTLE", every(2, "2026-08-01", 35), "-12"), { type: "duplicate_charge" })).toEqual([]);
});

test("a large first payment is a new merchant, but not while every merchant is new", async () => {
  expect(await found(["2026-10-02 -450.00 BEST BUY"])).toMatchObject([{ type: "new_merchant", severity: "high" }]);
  const young = await homeOn("2026-10-20", ["2026-10-06 -5.00 KROGER", "2026-10-12 -450.00 BEST BUY"]);
  expect(await young.tool("anomalies")).toMatchObject({ anomalies: [] });
});

test("a payment is large against its merchant's habits, else against its category's", async () => {
  // Limits: three times Kroger's median of 60, and three times the category's.
  expect(await found(["2026-10-02 -280.00 KROGER"])).toMatchObject([
    { type: "large_for_merchant", severity: "medium", usual: 60, excess: 220 },
  ]);
  expect(await found(["2026-02-02 -60.00 ALDI", "2026-10-02 -600.00 ALDI"])).toMatchObject([
    { type: "large_transaction", severity: "high", usual: 60 },
  ]);
});

test("a burst of small charges is a rapid repeat", async () => {
  expect(await found(paid("BEST BUY", "2026-10-02 2026-10-02 2026-10-03", "-1 -2 -3"))).toMatchObject([
    { type: "rapid_repeat", amount: 6, count: 3 },
  ]);
});

test("thresholds follow the currency's size", async () => {
  const lines = [
    ...paid("LAWSON", "2026-10-02 2026-10-03", "-500"),
    ...paid("UNIQLO", "2026-10-02 2026-10-03", "-4500"),
  ];
  const home = await household(
    { tokyo: statement(lines, { currency: "JPY" }) },
    { env: { COACH_TODAY: "2026-10-20" } },
  );
  expect((await home.tool("anomalies")).anomalies).toMatchObject([{ amount: 4500, severity: "medium" }]);
});

test("an id holds no name, outlives later imports, and can be dismissed and restored", async () => {
  const home = await homeWith(paid("ZORBLAT QUINCE", "2026-10-02 2026-10-03", "-45"));
  const [{ id }] = (await home.tool("anomalies")).anomalies;
  expect(await found(paid("OTHER PLACE", "2026-10-02 2026-10-03", "-45"))).toMatchObject([{ id }]);
  expect(JSON.stringify(await home.modelTool("anomalies"))).not.toMatch(/zorblat/i);

  await setAnomalyDismissed(home.services, id, true);
  await home.add("checking", ["2026-10-04 -45.00 ZORBLAT QUINCE"]);
  expect(await home.tool("anomalies")).toMatchObject({ anomalies: [], dismissed_count: 1 });
  await setAnomalyDismissed(home.services, id, false);
  expect(await home.tool("anomalies")).toMatchObject({ anomalies: [{ id, count: 3 }] });
  await expect(setAnomalyDismissed(home.services, "anm_0000000000", true)).rejects.toThrow("There is no anomaly");
});
