import { groupBy } from "../collections/group.ts";
import { daysBetween } from "../dates/dates.ts";
import { type Period, spanOf } from "../dates/periods.ts";
import type { HouseholdView } from "../household/view.ts";
import { type EcbRange, REACH_OF_90_DAY_FILE } from "../rates/fetch-ecb.ts";

/** For each foreign currency, the transactions that no rate converts: how many, and the days that they span. */
export function missingRates({ entries, settings }: HouseholdView) {
  const apart = entries.filter(({ currency }) => currency !== settings.currency);
  return [...groupBy(apart, ({ currency }) => currency)].map(([currency, group]) => ({
    currency,
    transactions: new Set(group.map(({ transaction }) => transaction)).size,
    ...(spanOf(group.map(({ date }) => date)) as Period),
  }));
}

/** The smallest of the ECB's files that reaches back to every transaction without a rate. */
export function ecbRangeFor(view: HouseholdView): EcbRange {
  return missingRates(view).some(({ from }) => daysBetween(from, view.today) > REACH_OF_90_DAY_FILE) ? "all" : "90d";
}
