import type { IsoDate } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { parseAmount, toMajor } from "../../../base/money/amount.ts";
import type { Operation } from "../../../home/memory/change.ts";
import { SLUG } from "../../../home/memory/schemas/parts.ts";
import type { Goal } from "../../../home/memory/schemas/plans.ts";
import { upsert } from "../../../home/memory/upsert.ts";
import { isDebt, requireAccount } from "../../../ledger/store/accounts.ts";
import { parseTag } from "../../../view/decisions/tags-and-notes.ts";
import { ownerLens } from "../../../view/household/owner-lens.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { sourceOf } from "./sources.ts";

/** What the user typed about a goal. Whatever is left out stays as it is, and null takes a field out. */
export interface GoalEdit {
  title?: string;
  target?: string;
  by?: IsoDate | null;
  asset?: string;
  account?: string;
  tag?: string;
  monthly?: string | null;
  baseline?: string | null;
  start?: IsoDate | null;
  note?: string | null;
}

/** The operations that add a goal or change one. A new source replaces the old. */
export function setGoal(view: HouseholdView, id: string, edit: GoalEdit): Operation[] {
  if (!SLUG.test(id)) throw userError("bad_id.goal", { id });
  const existing = view.memory.goals.find((goal) => goal.id === id);
  const source = sourceNamed(view, edit);
  if (!existing && (!source || edit.target === undefined)) throw userError("bad_arguments.goal_incomplete");
  const goal = { ...existing, ...source } as Goal;
  if (edit.baseline != null && !goal.tag) throw userError("bad_arguments.goal_baseline");
  const { currency } = sourceOf(view, goal);
  const major = (text?: string | null) => (text == null ? text : toMajor(parseAmount(text, currency), currency));
  const fields = {
    title: edit.title,
    target_amount: major(edit.target),
    target_date: edit.by,
    ...source,
    monthly_contribution: major(edit.monthly),
    baseline: major(edit.baseline),
    start: edit.start,
    note: edit.note,
  };
  const isNegative = [fields.target_amount, fields.monthly_contribution, fields.baseline].some((sum) => sum && sum < 0);
  if (isNegative || fields.target_amount === 0) throw userError("bad_amount.goal_not_positive");
  return upsert("goals", id, fields, existing);
}

function sourceNamed(view: HouseholdView, { asset, account, tag }: GoalEdit) {
  const count = [asset, account, tag].filter((name) => name !== undefined).length;
  if (count === 0) return undefined;
  if (count > 1) throw userError("bad_arguments.goal_two_sources");
  const held = account === undefined ? undefined : requireAccount(view.accounts, account);
  if (held && isDebt(held)) throw userError("bad_arguments.goal_on_debt", { account: held.name });
  return {
    asset: asset === undefined ? null : ownerLens(view).findItem("asset", asset),
    account: held?.name ?? null,
    tag: tag === undefined ? null : parseTag(tag),
  };
}
