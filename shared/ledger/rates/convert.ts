import { memoize } from "../../base/collections/memoize.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { type Rates, rateFinder } from "./rates.ts";
import { inMinorUnits, scale } from "./ratio.ts";

/** Turns amounts into one currency. */
export interface Converter {
  currency: Currency;
  /** An amount at the rate of a day, or null without a rate. */
  convert(amountMinor: Minor, from: Currency, date: IsoDate): Minor | null;
}

/** A converter into a currency. It works out each day's rate once. */
export function converterInto(currency: Currency, rates: Rates): Converter {
  const findRate = rateFinder(rates);
  const factorsOf = memoize((from: Currency) =>
    memoize((date: IsoDate) => {
      const rate = findRate(from, currency, date);
      return rate && inMinorUnits(rate, from, currency);
    }),
  );
  return {
    currency,
    convert(amountMinor, from, date) {
      const factor = factorsOf(from)(date);
      return factor && scale(amountMinor, factor);
    },
  };
}

/** The parts of one amount, converted so that they add up to the converted whole. Null without a rate. */
export function convertParts(converter: Converter, parts: Minor[], from: Currency, date: IsoDate): Minor[] | null {
  const converted: Minor[] = [];
  let total = 0;
  let convertedBefore = 0;
  // Converting the running total, rather than each part, keeps the roundings from piling up.
  for (const part of parts) {
    total += part;
    const convertedTotal = converter.convert(total, from, date);
    if (convertedTotal === null) return null;
    converted.push(convertedTotal - convertedBefore);
    convertedBefore = convertedTotal;
  }
  return converted;
}
