import { expect, test } from "vitest";
import { businessDaysIn } from "../../../../shared/base/dates/business-days.ts";
import { dateOfDay, dayNumber } from "../../../../shared/base/dates/dates.ts";

test.each([
  ["US", "2026-03-10", "2026-03-10", "2026-03-10", "an ordinary Tuesday"],
  ["US", "2026-11-26", "2026-11-25", "2026-11-27", "Thanksgiving"],
  ["US", "2026-05-23", "2026-05-22", "2026-05-26", "the weekend before Memorial Day"],
  ["US", "2027-07-04", "2027-07-02", "2027-07-06", "a Sunday holiday is made up on Monday"],
  ["US", "2026-07-04", "2026-07-03", "2026-07-06", "a Saturday holiday is not made up"],
  ["GB", "2027-12-25", "2027-12-24", "2027-12-29", "Christmas and Boxing Day on a weekend"],
  ["FR", "2026-05-14", "2026-05-13", "2026-05-15", "Ascension"],
  ["DE", "2024-03-31", "2024-03-28", "2024-04-02", "Easter"],
  ["IT", "2026-06-02", "2026-06-01", "2026-06-03", "Republic Day"],
  [null, "2038-04-25", "2038-04-22", "2038-04-27", "the latest Easter there can be"],
])("in %s, the business days around %s are %s and %s: %s", (country, date, before, after) => {
  const { onOrBefore, onOrAfter } = businessDaysIn(country);
  expect([onOrBefore(dayNumber(date)), onOrAfter(dayNumber(date))].map(dateOfDay)).toEqual([before, after]);
});
