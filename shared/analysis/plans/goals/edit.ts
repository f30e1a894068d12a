import type { IsoDate } from "../../../base/dates/dates.ts";
import { UserError } from "../../../base/errors/user-error.ts";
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
  if (!SLUG.test(id))
    throw new UserError("bad_id", `"${id}" cannot be an id. Use lower-case letters, digits and dashes.`);
  const existing = view.memory.goals.find((goal) => goal.id === id);
  const source = sourceNamed(view, edit);
  if (!existing && (!source || edit.target === undefined)) {
    throw new UserError("bad_arguments", "A new goal needs --target, and one of --account, --asset and --tag.");
  }
  const goal = { ...existing, ...source } as Goal;
  if (edit.baseline != null && !goal.tag) {
    throw new UserError(
      "bad_arguments",
      "--baseline is for a goal with --tag. An account or an asset has its balance.",
    );
  }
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
  return upsert("goals", id, fields, existing);
}

function sourceNamed(view: HouseholdView, { asset, account, tag }: GoalEdit) {
  const count = [asset, account, tag].filter((name) => name !== undefined).length;
  if (count === 0) return undefined;
  if (count > 1) throw new UserError("bad_arguments", "Give only one of --account, --asset and --tag.");
  const held = account === undefined ? undefined : requireAccount(view.accounts, account);
  if (held && isDebt(held)) {
    throw new UserError("bad_arguments", `"${held.name}" holds a debt, not savings. Choose another account.`);
  }
  return {
    asset: asset === undefined ? null : ownerLens(view).findItem("asset", asset),
    account: held?.name ?? null,
    tag: tag === undefined ? null : parseTag(tag),
  };
}
