import { sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import { type IsoDate, monthsAfter } from "../../../base/dates/dates.ts";
import { type Minor, percentOf, roundHalfAway } from "../../../base/money/amount.ts";
import type { Goal } from "../../../home/memory/schemas/plans.ts";
import { accountNamed } from "../../../ledger/store/accounts.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import { type Share, sharesOf } from "./shares.ts";
import type { Source } from "./sources.ts";

export const GOAL_STATUSES = ["achieved", "on_track", "behind", "overdue", "no_pace", "no_data"] as const;

const FEWEST_MONTHS = 2;
// A pace that would take longer than a century gives no date worth stating.
const MOST_MONTHS = 1200;

export type GoalProgress = ReturnType<typeof progressOf>;

/** Where each goal stands today, in the order of their file. */
export const goalsOf = oncePer((view: HouseholdView) => sharesOf(view).map((share) => progressOf(view, share)));

function progressOf(view: HouseholdView, { goal, source, target, saved, neededFirst, others }: Share) {
  const { currency } = source;
  const remaining = saved === null ? null : Math.max(0, target - saved);
  const planned = minorOrNull(goal.monthly_contribution, currency);
  const pace = paceOf(source, planned ?? contributionToAsset(view, goal, source));
  const target_date = goal.target_date ?? null;
  // What comes into the source goes to the goals before this one first. Only a goal's own plan is for it alone.
  const needed_first = pace?.basis === "planned" && planned !== null ? 0 : neededFirst;
  const toGo = remaining ? remaining + needed_first : 0;
  const finish_date = toGo ? finishOf(view.today, toGo, pace?.monthly ?? 0) : null;
  const months_left = target_date && target_date >= view.today ? monthsLeft(view.today, target_date) : null;
  const required_monthly = toGo && months_left ? Math.ceil(toGo / months_left) : null;
  return {
    id: goal.id,
    title: goal.title ?? undefined,
    asset: goal.asset ?? undefined,
    account: goal.account ? (accountNamed(view.accounts, goal.account)?.name ?? goal.account) : undefined,
    tag: goal.tag ?? undefined,
    stated: goal,
    status: statusOf(view.today, remaining, target_date, finish_date),
    problem: source.problem,
    currency,
    target,
    target_date,
    saved,
    as_of: source.asOf,
    remaining,
    needed_first,
    progress_pct: saved === null ? null : percentOf(saved, target),
    planned_monthly: planned,
    pace,
    finish_date,
    months_left,
    required_monthly,
    extra_monthly: required_monthly === null ? null : Math.max(0, required_monthly - (pace?.monthly ?? 0)),
    shares_source_with: others.map(({ id }) => id),
    restsOn: source.accounts,
  };
}

function paceOf({ monthly: seen }: Source, planned: Minor | null) {
  if (seen.length < FEWEST_MONTHS) return planned === null ? null : { monthly: planned, basis: "planned" as const };
  const monthly = roundHalfAway(sumBy(seen, (amount) => amount) / seen.length);
  return { monthly, basis: "observed" as const, months: seen.length };
}

function contributionToAsset({ memory }: HouseholdView, { asset }: Goal, { currency }: Source): Minor | null {
  return minorOrNull(memory.assets.find(({ id }) => id === asset)?.contribution_monthly, currency);
}

function finishOf(today: IsoDate, remaining: Minor, pace: Minor): IsoDate | null {
  const months = Math.ceil(remaining / pace);
  return pace > 0 && months <= MOST_MONTHS ? monthsAfter(today, months) : null;
}

// Whole months, as the finish date counts them. In the last month all that remains is due at once.
function monthsLeft(today: IsoDate, target: IsoDate): number {
  let months = 1;
  while (months < MOST_MONTHS && monthsAfter(today, months + 1) <= target) months++;
  return months;
}

function statusOf(
  today: IsoDate,
  remaining: Minor | null,
  target: IsoDate | null,
  finish: IsoDate | null,
): (typeof GOAL_STATUSES)[number] {
  if (remaining === null) return "no_data";
  if (remaining === 0) return "achieved";
  if (target !== null && target < today) return "overdue";
  if (finish === null) return "no_pace";
  return target === null || finish <= target ? "on_track" : "behind";
}
