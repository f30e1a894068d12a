import { project } from "../../analysis/forecast/projection.ts";
import { knownUntilOf } from "../../analysis/recurring/standing.ts";
import { coverageOf } from "../../analysis/scope/coverage.ts";
import { accountsIn, type Scope } from "../../analysis/scope/scope.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { householdWarnings, type Warning, warning } from "../warnings.ts";
import { projectionWarnings } from "./projection-parts.ts";

// Three monthly payments span two months, and the first may come a month into the statements.
const DAYS_NEEDED = 88;
const STALE_AFTER_DAYS = 7;

/** Warns of accounts whose statements are too short, too old or too patchy to find every series. */
export function recurringWarnings(view: HouseholdView, scope: Scope): Warning[] {
  const open = accountsIn(view, scope).filter(({ closedOn, type }) => closedOn === null && type !== "cash");
  const doubts = open.flatMap((account) => {
    const { periods = [], gaps = [] } = coverageOf(view).get(account) ?? {};
    const knownUntil = knownUntilOf(view, account);
    const days = daysBetween(periods[0]?.from ?? knownUntil, knownUntil);
    const about = { account: account.name };
    return [
      ...(days < DAYS_NEEDED ? [warning("not_enough_data", about)] : []),
      ...(gaps.length > 0 ? [warning("not_covered", about)] : []),
      ...(daysBetween(knownUntil, view.today) > STALE_AFTER_DAYS ? [warning("stale_statements", about)] : []),
    ];
  });
  return [...householdWarnings(view), ...(view.accounts.length === 0 ? [warning("not_enough_data")] : []), ...doubts];
}

/** The warnings for a list of expected payments: those of the projection, except about unknown balances. */
export function dueWarnings(view: HouseholdView, scope: Scope): Warning[] {
  const all = projectionWarnings(view, project(view, 0), accountsIn(view, scope));
  const doubts = all.filter(({ code }) => code !== "unknown_balance");
  const isThin = doubts.some(({ code }) => ["no_data", "short_history", "too_old_to_project"].includes(code));
  return isThin ? [...doubts, warning("not_enough_data")] : doubts;
}

/** Whether an empty list may only mean that there are too few statements. */
export function isTooLittle(warnings: Warning[]): boolean {
  return warnings.some(({ code }) => code === "not_enough_data");
}
