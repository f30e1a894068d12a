import { memoize } from "../../base/collections/memoize.ts";
import type { Reading } from "./readings.ts";
import type { Written } from "./written.ts";

// A hedged figure, such as "about 500", may be at most this share away from its number.
const LOOSEST = 0.1;

const symbolOf = memoize(
  (currency: string) =>
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay: "narrowSymbol" })
      .formatToParts(0)
      .find(({ type }) => type === "currency")?.value,
);

/** The reading of a figure's digits that is a rounding of the number, as far as its hedge allows, if there is one. */
export function readingAs({ readings, hedge }: Written, number: number): Reading | undefined {
  const size = Math.abs(number);
  return readings.find((reading) => {
    const gap = size - reading.value;
    if (Math.abs(gap) <= reading.step / 2 + 1e-9) return true;
    if (!hedge || Math.abs(gap) > size * LOOSEST) return false;
    const step = roundnessOf(reading);
    if (hedge === "about") return Math.abs(gap) <= step / 2;
    return Math.abs(gap) < step && gap > 0 === (hedge === "over");
  });
}

/**
 * Whether a figure with no "about" is near enough to a number with cents. A whole amount, such as a rent, must be
 * exact.
 */
export function isBarelyRounded({ readings }: Written, number: number): boolean {
  const size = Math.abs(number);
  return !Number.isInteger(size) && readings.some(({ value }) => Math.abs(size - value) <= Math.max(5, size / 100));
}

function roundnessOf({ value, step }: Reading): number {
  let round = step;
  while (step >= 1 && round < value && value % (round * 10) === 0) round *= 10;
  return round;
}

/** Whether a currency may be written with a code or symbol: "$" is any dollar. */
export function fitsMark(currency: string, mark: string): boolean {
  return mark === currency || mark === symbolOf(currency);
}

/** Whether a figure is a number to its last digit. */
export function isExactly({ readings }: Written, number: number): boolean {
  return readings.some(({ value }) => value === Math.abs(number));
}

/** The sizes between which lies every number that a figure may stand for. */
export function boundsOf({ readings, hedge }: Written): { start: number; end: number } {
  const ends = readings.flatMap(({ value, step }) => {
    const room = step + (hedge ? value * LOOSEST * 2 : 0);
    return [value - room, value + room];
  });
  return { start: Math.min(...ends), end: Math.max(...ends) };
}
