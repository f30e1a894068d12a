import { sumBy } from "../../base/collections/group.ts";
import { PACE, paymentsPerYear } from "../../base/dates/cadence.ts";
import { addDays } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { accountsMissing } from "../scope/coverage.ts";
import { latestOf, type Pattern } from "./pattern.ts";

/** What a series came to in the twelve months up to its latest payment, or null if it is younger than that. */
export function lastYearOf(view: HouseholdView, { payments, schedule }: Pattern, pausedMonths: number[]): Minor | null {
  const { date: to, account } = latestOf(payments);
  const { days } = PACE[schedule.cadence];
  // Half a step short of a year, so that last year's payment of the same month stays out even if it was late.
  const from = addDays(to, Math.round(days / 2) - 365);
  if ((payments[0]?.date ?? to) > addDays(from, Math.round(days))) return null;
  const year = within(payments, { from, to });
  const total = sumBy(year, ({ amountMinor }) => amountMinor);
  const expected = paymentsPerYear({ cadence: schedule.cadence, pausedMonths });
  // A payment that is not there was skipped, unless its statement is missing: then it is taken to be like the others.
  const isWhole = year.length >= expected || accountsMissing(view, [account], { from, to }).length === 0;
  return isWhole ? total : roundHalfAway((total * expected) / year.length);
}
