import { expect, test } from "vitest";
import { addDays, addMonths, clampedDay, isIsoDate, weekdayOf } from "../../../../shared/base/dates/dates.ts";
import { mergePeriods } from "../../../../shared/base/dates/periods.ts";

test("the calendar has its leap days and no others", () => {
  expect(["2024-02-29", "2000-02-29", "2026-02-29", "2100-02-29", "2026-4-01", "2026-04-31"].filter(isIsoDate)).toEqual(
    ["2024-02-29", "2000-02-29"],
  );
  expect([clampedDay("2028-02", 31), addDays("2026-12-31", 1), addMonths("2026-01", -13)]).toEqual([
    "2028-02-29",
    "2027-01-01",
    "2024-12",
  ]);
  expect([weekdayOf("2026-12-25"), weekdayOf("2026-12-27")]).toEqual([5, 7]);
});

test("periods that touch or nest become one", () => {
  const days = (from, to) => ({ from: `2026-03-${from}`, to: `2026-03-${to}` });
  expect(mergePeriods([days(22, 25), days(10, 15), days(11, 12), days(16, 20)])).toEqual([days(10, 20), days(22, 25)]);
});
