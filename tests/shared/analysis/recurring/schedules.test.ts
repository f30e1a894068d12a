import { expect, test } from "vitest";
import { occurrencesOf } from "../../../../shared/analysis/recurring/occurrences.ts";
import { every, homeOn, months, paid, seriesOn } from "../../../support/recurring.ts";

const BILL = "STONEWREN INSURANCE";
const PAY = "LARKFIELD LOGISTICS PAYROLL";

// biome-ignore format: a table; the dates to come are read off a calendar
test.each([
  ["every Tuesday", "weekly", 52, BILL, every(7, "2026-02-03", 6), "2026-03-17 2026-03-24"],
  ["every other Friday", "biweekly", 26, PAY, every(14, "2026-01-02", 6), "2026-03-27 2026-04-10"],
  ["every other Friday, early for Christmas", "biweekly", 26, PAY, every(14, "2026-10-02", 6), "2026-12-24 2027-01-08"],
  ["the 15th and the month's end, early", "semimonthly", 24, PAY,
    "2026-01-15 2026-01-30 2026-02-13 2026-02-27 2026-03-13 2026-03-31 2026-04-15 2026-04-30", "2026-05-15 2026-05-29"],
  ["the 1st and the 15th, late", "semimonthly", 24, BILL,
    "2026-04-01 2026-04-15 2026-05-01 2026-05-15 2026-06-01 2026-06-15 2026-07-01 2026-07-15", "2026-08-03 2026-08-17"],
  ["every fourth Wednesday", "four_weekly", 13, BILL, every(28, "2026-01-07", 5), "2026-05-27 2026-06-24"],
  ["every 30 days", "monthly", 12, BILL, every(30, "2026-04-22", 7), "2026-11-18 2026-12-18 2027-01-17"],
  ["every 90 days", "quarterly", 4, BILL, every(90, "2025-06-22", 5), "2026-09-15 2026-12-14"],
  ["the 31st, through February", "monthly", 12, BILL, months("2025-10", 31, 5), "2026-03-31 2026-04-30 2026-05-31"],
  ["the 30th, through February", "monthly", 12, BILL, months("2025-10", 30, 5), "2026-03-30 2026-04-30 2026-05-30"],
  ["the last business day", "monthly", 12, PAY,
    "2026-01-30 2026-02-27 2026-03-31 2026-04-30 2026-05-29 2026-06-30 2026-07-31 2026-08-31", "2026-09-30 2026-10-30"],
  ["the 31st, pushed into the next month", "monthly", 12, BILL,
    "2025-12-31 2026-02-02 2026-03-02 2026-03-31 2026-04-30 2026-06-01", "2026-06-30 2026-07-31"],
  ["the 1st, brought into the month before", "monthly", 12, BILL,
    "2026-01-30 2026-02-27 2026-04-01 2026-05-01 2026-06-01 2026-07-01 2026-07-31", "2026-09-01 2026-10-01 2026-10-30"],
  ["the 5th, after weekends and Labor Day", "monthly", 12, BILL,
    "2026-03-05 2026-04-06 2026-05-05 2026-06-05 2026-07-06", "2026-08-05 2026-09-08"],
  ["the second Wednesday", "monthly", 12, PAY,
    "2026-01-14 2026-02-11 2026-03-11 2026-04-08 2026-05-13 2026-06-10", "2026-07-08 2026-08-12"],
  ["the last Friday", "monthly", 12, PAY,
    "2026-01-30 2026-02-27 2026-03-27 2026-04-24 2026-05-29 2026-06-26", "2026-07-31 2026-08-28"],
  ["the fifth business day", "monthly", 12, PAY,
    "2026-01-08 2026-02-06 2026-03-06 2026-04-07 2026-05-07 2026-06-05 2026-07-07 2026-08-07 2026-09-08", "2026-10-07 2026-11-06"],
  ["a day that moved from the 5th to the 20th", "monthly", 12, BILL,
    [...months("2025-07", 5, 8), ...months("2026-03", 20, 4)], "2026-07-20 2026-08-20"],
  ["every other month", "bimonthly", 6, BILL, months("2026-02", 10, 3, 2), "2026-08-10 2026-10-13"],
  ["every quarter", "quarterly", 4, BILL, months("2025-07", 15, 4, 3), "2026-07-15 2026-10-15"],
  ["twice a year", "semiannual", 2, BILL, months("2025-03", 12, 3, 6), "2026-09-14 2027-03-12"],
  ["once a year, seen twice", "yearly", 1, BILL, "2025-01-08 2026-01-08", "2027-01-08 2028-01-10"],
])("%s is %s", async (_, cadence, perYear, who, dates, coming) => {
  const amountMinor = who === PAY ? 5000 : -5000;
  const lines = paid(who, dates, String(amountMinor / 100));
  const today = lines.at(-1).slice(0, 10);
  const found = await seriesOn(today, lines);
  const wanted = coming.split(" ");
  expect(found).toMatchObject([{ cadence, status: "active", nextDate: wanted[0], yearlyMinor: amountMinor * perYear }]);
  expect(occurrencesOf(found[0], { from: today, to: wanted.at(-1) }).map(({ date }) => date)).toEqual(wanted);
});

test("a plan of 30 days can fall due twice in a month, as two events of the calendar", async () => {
  const home = await homeOn("2026-06-20", paid(BILL, every(30, "2025-12-03", 7), "-50"));
  const { events } = await home.tool("calendar", { days: 45 });
  expect(events.map(({ date }) => date)).toEqual(["2026-07-01", "2026-07-31"]);
  expect(events[0].uid).not.toBe(events[1].uid);
});

test("to someone unknown, one price every 30 days is a plan and varying sums are not", async () => {
  const found = (amounts) => seriesOn("2026-10-20", paid("ZORVEX", every(30, "2026-04-22", 7), amounts));
  expect(await found("-50")).toMatchObject([{ nextDate: "2026-11-18" }]);
  expect(await found("-140 -95 -210 -60 -175 -120 -88")).toEqual([]);
});

const SPRING = paid(BILL, months("2026-01", 10, 4), "-50");

test.each([
  ["2026-05-12", "active", "2026-05-10"],
  ["2026-05-20", "overdue", "2026-05-10"],
  ["2026-05-27", "ended", null],
])("a bill of the 10th last paid in April is, on %s, %s", async (today, status, nextDate) => {
  const [series] = await seriesOn(today, SPRING);
  expect(series).toMatchObject({ status, nextDate });
  const due = occurrencesOf(series, { from: "2026-05-01", to: "2026-06-30" });
  expect(due.map(({ overdue }) => overdue)).toEqual(nextDate ? [status === "overdue", false] : []);
});

test("old statements end nothing", async () => {
  expect(await seriesOn("2026-12-01", SPRING, { until: "2026-04-30" })).toMatchObject([
    { status: "active", nextDate: "2026-05-10", knownUntil: "2026-04-30" },
  ]);
});

test("a skipped month does not break a series, and earns it patience", async () => {
  const lines = paid(BILL, "2026-01-10 2026-02-10 2026-04-10 2026-05-10 2026-06-10", "-50");
  expect(await seriesOn("2026-08-05", lines)).toMatchObject([{ cadence: "monthly", status: "overdue" }]);
});

test("a bill that rests every summer is neither late nor due then", async () => {
  const dates = months("2024-01", 14, 30).filter((date) => !/-0[78]-/.test(date));
  expect(await seriesOn("2026-08-25", paid(BILL, dates, "-120"))).toMatchObject([
    { status: "active", nextDate: "2026-09-14", yearlyMinor: -120_000 },
  ]);
});

test("a pending charge is the latest payment, so it is not expected again", async () => {
  expect(await seriesOn("2026-05-11", [...SPRING, `?2026-05-10 -50 ${BILL}`])).toMatchObject([
    { nextDate: "2026-06-10" },
  ]);
});
