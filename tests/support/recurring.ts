import { recurringOf } from "../../shared/analysis/recurring/recurring.ts";
import { addDays, addMonths, clampedDay } from "../../shared/base/dates/dates.ts";
import { household, statement } from "./household.ts";

/** One line for each date of a list such as "2026-01-05 2026-02-05". The amounts are one for all, or one each. */
export function paid(description, dates, amounts) {
  const each = amounts.split(" ");
  const days = Array.isArray(dates) ? dates : dates.trim().split(/\s+/);
  return days.map((date, index) => `${date} ${each[index] ?? each.at(-1)} ${description}`);
}

/** That day of `count` months, `step` months apart. */
export function months(first, day, count, step = 1) {
  return Array.from({ length: count }, (_, index) => clampedDay(addMonths(first, index * step), day));
}

/** `count` dates, `step` days apart. */
export function every(step, first, count) {
  return Array.from({ length: count }, (_, index) => addDays(first, index * step));
}

/** An American home on a day, whose statements run up to `until`. Give one account's lines, or lines by account. */
export async function homeOn(today, lines, { until = today, files = {} } = {}) {
  const accounts = Object.entries(Array.isArray(lines) ? { checking: lines } : lines).map(([name, own]) => {
    const sorted = own.toSorted();
    return [name, statement(sorted, { period: { from: sorted[0].slice(0, 10), to: until } })];
  });
  const home = await household(Object.fromEntries(accounts), {
    env: { COACH_TODAY: today },
    files: { "memory/household.yaml": "country: US\ncurrency: USD\n", ...files },
  });
  return { ...home, series: async () => recurringOf(await home.view()) };
}

/** The series of such a home. */
export async function seriesOn(today, lines, options) {
  return (await homeOn(today, lines, options)).series();
}
