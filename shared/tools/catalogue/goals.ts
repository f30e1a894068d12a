import { z } from "zod";
import { GOAL_STATUSES, type GoalProgress, goalsOf } from "../../analysis/plans/goals/progress.ts";
import { GOAL_PROBLEMS, taggedFor } from "../../analysis/plans/goals/sources.ts";
import { accountsMissing } from "../../analysis/scope/coverage.ts";
import { assetLine } from "../../analysis/scope/manual-totals.ts";
import { accountsHeldIn, type Scope } from "../../analysis/scope/scope.ts";
import { monthOf } from "../../base/dates/dates.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { ownerOnly } from "../present.ts";
import { homeCurrencyWarnings, householdWarnings, type Warning, warning, warningList } from "../warnings.ts";
import { holdersOf } from "./memory-context/section.ts";

const { amount, isoDate } = field;

const goalField = z.object({
  id: field.itemId("goal"),
  title: field.freeText.optional(),
  asset: field.itemId("asset").optional(),
  account: field.accountName.optional(),
  tag: field.tagName.optional(),
  status: z.enum(GOAL_STATUSES),
  problem: z.enum(GOAL_PROBLEMS).nullable().describe("Why the amount saved is not known"),
  currency: field.currencyCode,
  target: amount,
  target_date: isoDate.nullable(),
  saved: amount.nullable().describe("Its share of its source"),
  as_of: isoDate.nullable(),
  remaining: amount.nullable(),
  needed_first: amount.describe(
    "What the goals before it on its source lack. The finish and required_monthly allow for it",
  ),
  progress_pct: z.number().nullable(),
  planned_monthly: amount.nullable(),
  pace: z
    .object({ monthly: amount, basis: z.enum(["observed", "planned"]), months: z.int().optional() })
    .nullable()
    .describe("The mean of the latest two to six covered months, else the plan"),
  finish_date: isoDate.nullable().describe("At that pace, with no interest"),
  months_left: z.int().nullable(),
  required_monthly: amount.nullable().describe("To reach the target on its date"),
  extra_monthly: amount.nullable().describe("How much more than the pace that is"),
  shares_source_with: z
    .array(field.itemId("goal"))
    .describe("The other goals on its source, in the order in which they are filled"),
  stated: ownerOnly(
    z.object({ baseline: z.number().nullish(), start: isoDate.nullish(), note: field.ownerText.nullish() }),
  ),
});

export const goals = defineTool({
  name: "goals",
  title: "Savings goals",
  description: "Each savings goal's progress, pace and expected finish, and what it takes a month to finish on time.",
  input: z.strictObject({ id: field.itemId("goal").optional().describe("One goal"), ...scopeArguments }),
  output: z.object({ goals: z.array(goalField), warnings: warningList }),
  run: (household, { id, ...scope }) => {
    const shown = goalsOf(household).filter(
      (goal) => (id === undefined || goal.id === id) && isInScope(household, goal, scope),
    );
    return {
      goals: shown,
      warnings: [
        ...householdWarnings(household),
        ...(household.memory.goals.length === 0 ? [warning("no_goals")] : []),
        ...(shown.some((goal) => goal.shares_source_with.length > 0) ? [warning("goals_share_source")] : []),
        ...sourceWarnings(household, shown),
      ],
    };
  },
});

// A goal on an asset has no account, so it is in a scope only through the asset's holders.
function isInScope(view: HouseholdView, goal: GoalProgress, scope: Scope): boolean {
  if (!Object.values(scope).some(Boolean)) return true;
  const asset = view.memory.assets.find(({ id }) => id === goal.asset);
  if (!asset) return accountsHeldIn(view, scope).some((account) => goal.restsOn.includes(account));
  const people = [scope.owner ?? [], scope.member ?? []].flat();
  return !scope.account && !scope.purpose && people.every((person) => holdersOf(asset).includes(person));
}

function sourceWarnings(view: HouseholdView, shown: GoalProgress[]): Warning[] {
  const accounts = [...new Set(shown.flatMap(({ restsOn }) => restsOn))];
  const behind = accountsMissing(view, accounts, { from: `${monthOf(view.today)}-01`, to: view.today });
  const assets = view.memory.assets.filter(({ id }) => shown.some(({ asset }) => asset === id));
  const tagged = view.memory.goals
    .filter(({ id }) => shown.some((goal) => goal.id === id))
    .flatMap((goal) => taggedFor(view, goal));
  return [
    ...behind.map(({ name }) => warning("not_covered", { account: name })),
    ...(assets.some((asset) => assetLine(view, asset).stale) ? [warning("stale_goal_asset")] : []),
    ...homeCurrencyWarnings(view, tagged),
  ];
}
