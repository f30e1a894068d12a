import { compareText, groupBy } from "../../base/collections/group.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Currency } from "../../base/money/currency.ts";
import type { ecbRates, typedRates } from "../../home/database/rate-tables.ts";
import { inverse, ONE, product, type Ratio, ratioOf } from "./ratio.ts";

export type EcbRate = typeof ecbRates.$inferSelect;
export type TypedRate = typeof typedRates.$inferSelect;

/** The stored rates that a piece of work may need. */
export interface Rates {
  ecb: readonly EcbRate[];
  typed: readonly TypedRate[];
}

export const NO_RATES: Rates = { ecb: [], typed: [] };

/** For how many days after its date a rate is used. */
export const MAX_AGE_DAYS = {
  /** The ECB's longest pause, at Easter, is four days. */
  ecb: 7,
  /** While a typed rate is this fresh, it wins over the ECB's. */
  typedFirst: 31,
  /** After that it serves only where there is nothing better. */
  typed: 366,
};

/** How many units of `to` one unit of `from` buys on a day, or null if no rate is recent enough. */
export type RateFinder = (from: Currency, to: Currency, date: IsoDate) => Ratio | null;

/** Finds rates directly, by their inverse, or through the euro. */
export function rateFinder(rates: Rates): RateFinder {
  const typed = latestAmong(rates.typed);
  const ecb = latestAmong(rates.ecb.map(({ currency, date, rate }) => ({ base: "EUR", quote: currency, date, rate })));

  const fresh: RateFinder = (from, to, date) =>
    typed(from, to, date, MAX_AGE_DAYS.typedFirst) ?? ecb(from, to, date, MAX_AGE_DAYS.ecb);
  const freshOrOld: RateFinder = (from, to, date) => fresh(from, to, date) ?? typed(from, to, date, MAX_AGE_DAYS.typed);

  return (from, to, date) => {
    if (from === to) return ONE;
    return directOrCrossed(fresh, from, to, date) ?? directOrCrossed(freshOrOld, from, to, date);
  };
}

function directOrCrossed(find: RateFinder, from: Currency, to: Currency, date: IsoDate): Ratio | null {
  const direct = find(from, to, date);
  if (direct) return direct;
  const intoEuros = find(from, "EUR", date);
  const outOfEuros = find("EUR", to, date);
  return intoEuros && outOfEuros && product(intoEuros, outOfEuros);
}

/** Looks up a pair's last rate on or before a day, whichever way round it was quoted. */
function latestAmong(rates: readonly TypedRate[]) {
  const byPair = groupBy(rates, ({ base, quote }) => pairOf(base, quote));
  const seriesOf = memoize((pair: string) => (byPair.get(pair) ?? []).sort((a, b) => compareText(a.date, b.date)));
  return (from: Currency, to: Currency, date: IsoDate, maxAgeDays: number): Ratio | null => {
    const latest = within(seriesOf(pairOf(from, to)), { from: addDays(date, -maxAgeDays), to: date }).at(-1);
    if (!latest) return null;
    return latest.base === from ? ratioOf(latest.rate) : inverse(ratioOf(latest.rate));
  };
}

function pairOf(one: Currency, other: Currency): string {
  return one < other ? one + other : other + one;
}
