import { groupBy } from "../../base/collections/group.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { type Period, spanOf } from "../../base/dates/periods.ts";
import { type EcbRange, REACH_OF_90_DAY_FILE } from "../../ledger/rates/fetch-ecb.ts";
import type { HouseholdView } from "../../view/household/view.ts";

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
