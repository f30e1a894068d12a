import { memoize } from "../collections/memoize.ts";
import { dateOfDay, dayNumber, dayNumberFrom, nthWeekday, weekdayOfDay } from "./dates.ts";

interface Holidays {
  /** As `MM-DD`. */
  fixed: string[];
  /** Days from Easter Sunday. */
  easter?: number[];
  floating?: [month: number, weekday: number, nth: number][];
  /** A holiday on one of these weekdays is made up on the next day that is free. */
  madeUp?: number[];
}

// The days on which the euro's payment system, TARGET, is shut. They stand in for any country not listed.
const TARGET: Holidays = { fixed: ["01-01", "05-01", "12-25", "12-26"], easter: [-2, 1] };

// biome-ignore format: a table
const HOLIDAYS: Record<string, Holidays> = {
  // The Federal Reserve's.
  US: { fixed: ["01-01", "06-19", "07-04", "11-11", "12-25"], madeUp: [7],
    floating: [[1, 1, 3], [2, 1, 3], [5, 1, -1], [9, 1, 1], [10, 1, 2], [11, 4, 4]] },
  // England and Wales, which Bacs follows.
  GB: { fixed: ["01-01", "12-25", "12-26"], madeUp: [6, 7], easter: [-2, 1], floating: [[5, 1, 1], [5, 1, -1], [8, 1, -1]] },
  FR: { fixed: [...TARGET.fixed, "05-08", "07-14", "08-15", "11-01", "11-11"], easter: [-2, 1, 39, 50] },
  DE: { fixed: [...TARGET.fixed, "10-03"], easter: [-2, 1, 39, 50] },
  IT: { fixed: [...TARGET.fixed, "01-06", "04-25", "06-02", "08-15", "11-01", "12-08"], easter: [-2, 1] },
};

/** The days on which a country's banks are open. It works on `dayNumber`s, because schedules try thousands of days. */
export const businessDaysIn = memoize((country: string | null) => {
  const holidaysIn = memoize((year: number) => holidaysOf(HOLIDAYS[country ?? ""] ?? TARGET, year));
  const isOpen = memoize(
    (day: number) => weekdayOfDay(day) <= 5 && !holidaysIn(Number(dateOfDay(day).slice(0, 4))).has(day),
  );
  const roll = (day: number, step: number): number => (isOpen(day) ? day : roll(day + step, step));
  return { onOrAfter: (day: number) => roll(day, 1), onOrBefore: (day: number) => roll(day, -1) };
});

function holidaysOf({ fixed, easter = [], floating = [], madeUp = [] }: Holidays, year: number): Set<number> {
  const fixedDays = fixed.map((day) => dayNumber(`${year}-${day}`));
  const days = new Set([
    ...fixedDays,
    ...easter.map((offset) => easterSunday(year) + offset),
    ...floating.map(([month, weekday, nth]) => nthWeekday(year, month, weekday, nth)),
  ]);
  for (let day of fixedDays.filter((holiday) => madeUp.includes(weekdayOfDay(holiday)))) {
    while (weekdayOfDay(day) > 5 || days.has(day)) day++;
    days.add(day);
  }
  return days;
}

// Gauss's rule for the Gregorian calendar: the Sunday after the first full moon of spring.
function easterSunday(year: number): number {
  const century = Math.floor(year / 100);
  const lunarShift = 15 + Math.floor((3 * century + 3) / 4) - Math.floor((8 * century + 13) / 25);
  const age = (19 * (year % 19) + lunarShift) % 30;
  const fullMoon = dayNumberFrom(year, 3, 21 + age - Math.floor((age + Math.floor((year % 19) / 11)) / 29));
  return fullMoon + 7 - (weekdayOfDay(fullMoon) % 7);
}
