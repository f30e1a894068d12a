import type { Minor } from "../../base/money/amount.ts";
import type { Day } from "./calendar.ts";
import type { Random } from "./random.ts";

/** How much is paid. The tables give euros or dollars; `draw` gives cents, negative for money out. */
export interface Amount {
  draw(day: Day, random: Random): Minor;
  /** Whether it changes only by a step in price. */
  fixed?: boolean;
}

const paid = (major: number): Minor => -Math.round(major * 100);

/** A price, then each later one and how many months ago it began, oldest first. */
export function price(first: number, ...steps: [monthsAgo: number, price: number][]): Amount {
  return {
    fixed: true,
    draw: (day) => paid(steps.findLast(([monthsAgo]) => day.monthsAgo <= monthsAgo)?.[1] ?? first),
  };
}

/** Anything in a range, small amounts more often than large ones. */
export function between(low: number, high: number): Amount {
  return { draw: (_, random) => paid(low * (high / low) ** ((random.next() + random.next()) / 2)) };
}

/** One of a few amounts, like a cash withdrawal or a ticket. */
export function oneOf(...prices: number[]): Amount {
  return { draw: (_, random) => paid(random.pick(prices)) };
}

/** A bill that swings between two levels over the year, is highest in one month, and follows the weather a little. */
export function seasonal(low: number, high: number, peakMonth: number): Amount {
  return {
    draw({ month }, random) {
      const height = (1 + Math.cos(((month - peakMonth) * Math.PI) / 6)) / 2;
      return paid((low + (high - low) * height) * (0.93 + 0.14 * random.next()));
    },
  };
}

/** The same amount, coming in. */
export function received(amount: Amount): Amount {
  return { ...amount, draw: (day, random) => -amount.draw(day, random) };
}
