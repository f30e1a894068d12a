import type { Minor } from "../../base/money/amount.ts";
import { type Currency, exponentOf } from "../../base/money/currency.ts";

/** An exact positive fraction. Inverse and cross rates stay fractions, so that an amount is rounded only once. */
export type Ratio = readonly [numerator: bigint, denominator: bigint];

export const ONE: Ratio = [1n, 1n];

/** Whether the text is a plain decimal above zero, such as "0.84638". */
export function isRate(text: string): boolean {
  return /^(\d{1,12}|\d{0,12}\.\d{1,20})$/.test(text) && /[1-9]/.test(text);
}

/** The fraction that a rate's text stands for. */
export function ratioOf(rate: string): Ratio {
  const [whole = "", fraction = ""] = rate.split(".");
  return [BigInt(whole + fraction), 10n ** BigInt(fraction.length)];
}

/** The same rate in the other direction. */
export function inverse([numerator, denominator]: Ratio): Ratio {
  return [denominator, numerator];
}

/** One rate followed by another. */
export function product(first: Ratio, second: Ratio): Ratio {
  return [first[0] * second[0], first[1] * second[1]];
}

/** A rate between major units as a rate between minor units: a yen is one, a dollar a hundred. */
export function inMinorUnits(rate: Ratio, from: Currency, to: Currency): Ratio {
  return product(rate, [10n ** BigInt(exponentOf(to)), 10n ** BigInt(exponentOf(from))]);
}

/** An amount times a ratio, halves away from zero so that a refund mirrors its purchase. Null if too large to be exact. */
export function scale(amountMinor: Minor, [numerator, denominator]: Ratio): Minor | null {
  const size = Number((2n * BigInt(Math.abs(amountMinor)) * numerator + denominator) / (2n * denominator));
  if (!Number.isSafeInteger(size)) return null;
  return amountMinor < 0 ? 0 - size : size;
}
