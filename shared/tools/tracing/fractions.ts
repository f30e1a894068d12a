/** An exact number: a numerator over a denominator. */
export type Fraction = readonly [bigint, bigint];

// More decimals than any currency or any tool's result has.
const DECIMALS = 6;

/** A decimal number, exactly as it is written. */
export function fractionOf(number: number): Fraction {
  const [whole = "", decimals = ""] = number.toLocaleString("en", WRITTEN).split(".");
  return [BigInt(whole + decimals), 10n ** BigInt(decimals.length)];
}

const WRITTEN = { useGrouping: false, maximumFractionDigits: DECIMALS };

export const plus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d + c * b, b * d];
export const minus = (left: Fraction, [c, d]: Fraction): Fraction => plus(left, [-c, d]);
export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];
export const over = (left: Fraction, [c, d]: Fraction): Fraction => times(left, [d, c]);

/** A fraction to some decimals, with halves rounded away from zero. */
export function rounded([top, bottom]: Fraction, decimals: number): number {
  const size = (whole: bigint) => (whole < 0n ? -whole : whole);
  const units = (2n * size(top) * 10n ** BigInt(decimals) + size(bottom)) / (2n * size(bottom));
  return Number(top * bottom < 0n ? -units : units) / 10 ** decimals;
}
