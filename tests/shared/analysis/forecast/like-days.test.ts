import { expect, test } from "vitest";
import { afterLikeDays } from "../../../../shared/analysis/forecast/like-days.ts";
import { dayNumber } from "../../../../shared/base/dates/dates.ts";
import { months } from "../../../support/recurring.ts";

/** What the 30 days after `today` bring an account that has always ended up with the same balance. */
function monthAfter(today, flows, { balanceMinor, lift = 0 }) {
  const last = dayNumber(today);
  const history = {
    last,
    isKnown: (_, to) => to <= last,
    change: () => 0,
    unscheduled: (from, to) =>
      flows.reduce((sum, [date, amount]) => (dayNumber(date) > from && dayNumber(date) <= to ? sum + amount : sum), 0),
  };
  return Math.round(afterLikeDays({ history, balanceMinor }, "month", last, lift).at(-1));
}

// With a cushion and no swings an account is wholly calm. With no cushion it is wholly lumpy.
const [calm, lumpy] = [{ balanceMinor: 50_000 }, { balanceMinor: 0 }];

test("what is spent every January weighs on January alone, and most where the balance is calm", () => {
  const flows = [2023, 2024, 2025, 2026].map((year) => [`${year}-01-10`, -1000]);
  // Four years give four fifths of the season's share.
  expect(monthAfter("2026-12-31", flows, calm)).toBe(-1000 * 0.8 * 0.8);
  expect(monthAfter("2026-12-31", flows, lumpy)).toBe(-1000 * 0.1 * 0.8);
  expect(monthAfter("2026-09-30", flows, calm)).toBe(0);
});

test("a surplus is partly spent, but never faster than the account has ever spent", () => {
  const flows = months("2023-01", 10, 48).map((date) => [date, date === "2026-03-10" ? -900 : -100]);
  const extra = (account, lift) => monthAfter("2026-12-31", flows, { ...account, lift }) + 100;
  expect(extra(lumpy, 0)).toBe(0);
  expect(extra(lumpy, 1000)).toBe(-500);
  expect(extra(calm, 1000)).toBe(-100);
  expect(extra(lumpy, 1_000_000)).toBe(-800);
  expect(extra(lumpy, -1_000_000)).toBe(0);
});
