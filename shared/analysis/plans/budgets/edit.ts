import { type IsoDate, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { parseAmount, toMajor } from "../../../base/money/amount.ts";
import type { Operation } from "../../../home/memory/change.ts";
import { freeId } from "../../../home/memory/free-id.ts";
import type { Budget } from "../../../home/memory/schemas/plans.ts";
import { upsert } from "../../../home/memory/upsert.ts";
import { requireAccount } from "../../../ledger/store/accounts.ts";
import { requireCategoryOrGroup } from "../../../view/decisions/lookup.ts";
import { ownerLens } from "../../../view/household/owner-lens.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { canBeBudgeted, categoryOfBudget, envelopesOf } from "./envelope.ts";
import { keepLimitsBefore } from "./limits.ts";

/** What the user typed about a budget. Whatever is left out stays as it is, and null takes a field out. */
export interface BudgetEdit {
  amount?: string;
  /** The first month of the amount: this one, if it is left out. */
  from?: IsoMonth;
  /** A new budget's earlier limits, to bring back one that was removed. */
  earlier?: Budget["earlier"];
  rollover?: boolean;
  start?: IsoDate;
  owner?: string;
  account?: string;
  note?: string | null;
}

/**
 * The operations that set a budget, named by its id or by its category or group. Budgets that are added in one change
 * share `taken`, so that each gets an id of its own.
 */
export function setBudget(
  view: HouseholdView,
  reference: string,
  edit: BudgetEdit,
  taken = new Set(view.memory.budgets.map(({ id }) => id)),
): Operation[] {
  const owner = edit.owner === undefined ? undefined : ownerLens(view).findMember(edit.owner);
  const account = edit.account === undefined ? undefined : requireAccount(view.accounts, edit.account).name;
  const byId = view.memory.budgets.find(({ id }) => id === reference);
  const category = byId ? categoryOfBudget(byId) : requireCategoryOrGroup(view, reference);
  // An id is often its category's name, so an owner or an account means a budget of their own, not a move.
  const existing =
    (owner === undefined && account === undefined ? byId : undefined) ??
    envelopesOf(view).find(
      (each) => each.category === category && each.scope.owner === owner && each.scope.account === account,
    )?.budget;
  if (!existing) checkNew(category, edit);
  const from = firstMonthOf(view, edit);

  const needsStart = edit.rollover === true && !existing?.start;
  const fields = {
    monthly: edit.amount === undefined ? undefined : limitOf(view, edit.amount),
    start: edit.start ?? (needsStart ? `${monthOf(view.today)}-01` : undefined),
    rollover: edit.rollover,
    note: edit.note,
  };
  if (existing) {
    const past = fields.monthly === undefined ? [] : keepLimitsBefore(existing, from, fields.monthly);
    return [...upsert("budgets", existing.id, fields, existing), ...past];
  }
  const id = freeId([category.split(".").at(-1), owner, account].join(" "), "budget", (other) => taken.has(other));
  taken.add(id);
  return upsert("budgets", id, {
    [category.includes(".") ? "category" : "group"]: category,
    ...fields,
    start: edit.start ?? (edit.from ? `${from}-01` : fields.start),
    owner,
    account,
    earlier: edit.earlier,
  });
}

/** The budget with an id, or the only one on a category or group. */
export function requireBudget(view: HouseholdView, reference: string): Budget {
  const { budgets } = view.memory;
  const byId = budgets.find(({ id }) => id === reference);
  const [only, ...others] = byId ? [byId] : budgets.filter((budget) => categoryOfBudget(budget) === reference);
  if (only && others.length === 0) return only;
  const ids = (only ? [only, ...others] : budgets).map(({ id }) => id).join(", ");
  if (!ids) throw userError("unknown_budget.none_set", { reference });
  throw userError("unknown_budget.unclear", { reference, several: Boolean(only), ids });
}

function checkNew(category: string, { amount }: BudgetEdit): void {
  if (!canBeBudgeted(category))
    throw userError("bad_arguments.budget_not_spending", { category, category_name: category });
  if (amount === undefined) throw userError("bad_arguments.budget_needs_amount", { category });
}

function firstMonthOf({ today }: HouseholdView, { from, amount }: BudgetEdit): IsoMonth {
  if (from === undefined) return monthOf(today);
  if (amount === undefined) throw userError("bad_arguments.budget_from_needs_amount");
  if (from <= monthOf(today)) return from;
  throw userError("bad_arguments.budget_from_future", { from });
}

function limitOf(view: HouseholdView, text: string): number {
  const currency = currencyOfItem(view);
  const limit = parseAmount(text, currency);
  if (limit > 0) return toMajor(limit, currency);
  throw userError("bad_amount.budget_not_positive");
}
