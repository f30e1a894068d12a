import { addDays, daysBetween } from "../../base/dates/dates.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { coverageOf } from "../scope/coverage.ts";
import { type Outlook, outlooksOf } from "./outlook.ts";
import type { AccountPath, Projection } from "./projection.ts";

export const FLAGS = ["projected_negative", "at_risk", "balance_stale", "no_balance", "no_variable_history"] as const;
export type Flag = (typeof FLAGS)[number];

const STALE_AFTER_DAYS = 3;
const RECENT_DAYS = 183;

/** Days of history: under `least` there is no forecast, and under `steady` some series may not be found yet. */
export const HISTORY_DAYS = { least: 28, steady: 85 };

/** Whether at least one of an outlook's accounts has so many known days. */
export function hasHistory({ accounts }: Outlook, days: number): boolean {
  return accounts.some(({ history }) => history.days >= days);
}

/** The outlooks of some accounts, without those that have too few known days for a forecast. */
export function forecastsOf(view: HouseholdView, projection: Projection, accounts: readonly Account[]): Outlook[] {
  return outlooksOf(view, projection, accounts).filter((outlook) => hasHistory(outlook, HISTORY_DAYS.least));
}

/** Whether an account's latest row or balance is more than a long weekend old. */
export function isStale({ today }: HouseholdView, { asOf, account }: AccountPath): boolean {
  return account.type !== "cash" && daysBetween(asOf, today) > STALE_AFTER_DAYS;
}

/** Whether an account that is spent from has too few known days to show its habits. */
export function isNew({ account, history }: AccountPath): boolean {
  return (account.type === "checking" || account.type === "credit") && history.days < HISTORY_DAYS.steady;
}

/** Whether statements are missing in the months that habits are read from. */
export function hasRecentGap(view: HouseholdView, { account }: AccountPath): boolean {
  const gaps = coverageOf(view).get(account)?.gaps ?? [];
  return gaps.some(({ to }) => to > addDays(view.today, -RECENT_DAYS));
}

/** The flags to show on a forecast: those of each account's data, and whether their total may go below zero. */
export function flagsOf(view: HouseholdView, paths: AccountPath[], outlook: Outlook | undefined): Flag[] {
  const holds: Record<Flag, boolean> = {
    projected_negative: Boolean(outlook?.firstNegative),
    at_risk: Boolean(outlook?.firstAtRisk) && !outlook?.firstNegative,
    balance_stale: paths.some((path) => path.balances && isStale(view, path)),
    no_balance: paths.some(({ balances }) => balances === null),
    no_variable_history: paths.some(isNew),
  };
  return FLAGS.filter((flag) => holds[flag]);
}
