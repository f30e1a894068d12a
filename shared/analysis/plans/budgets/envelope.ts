import { groupOf, isUnder, REFUND, TO_PEOPLE } from "../../../base/categories/tree.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import type { IsoMonth } from "../../../base/dates/dates.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import type { Budget } from "../../../home/memory/schemas/plans.ts";
import { accountNamed } from "../../../ledger/store/accounts.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { isOneOff } from "../../scope/flows.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { entriesIn, type Scope } from "../../scope/scope.ts";
import { statedLimit } from "./limits.ts";

export const BUDGET_PROBLEMS = ["unknown_account", "unknown_category", "not_spending"] as const;

/** A budget of the memory, with the spending that it holds. */
export interface Envelope {
  budget: Budget;
  /** A category or a group. */
  category: string;
  scope: Scope;
  limitIn(month: IsoMonth): Minor;
  /** Why nothing can ever count towards it. */
  problem: (typeof BUDGET_PROBLEMS)[number] | null;
  /** Oldest first, pending ones included. */
  entries: Entry[];
}

/** The household's budgets, in the order of their file. They are in the household's currency. */
export const envelopesOf = oncePer((view: HouseholdView): Envelope[] =>
  view.memory.budgets.map((budget) => {
    const currency = currencyOfItem(view);
    const category = categoryOfBudget(budget);
    const account = budget.account ? (accountNamed(view.accounts, budget.account)?.name ?? budget.account) : undefined;
    const scope = { account, owner: budget.owner ?? undefined };
    const entries = entriesIn(view, scope, {}).filter(
      (entry) => entry.currency === currency && isBudgetable(entry) && isUnder(entry.category, category),
    );
    const limitIn = (month: IsoMonth) => fromMajor(statedLimit(budget, month), currency);
    return { budget, category, scope, limitIn, problem: problemOf(view, budget), entries };
  }),
);

/** The category or group that a budget limits. */
export function categoryOfBudget({ category, group }: Budget): string {
  return (category ?? group) as string;
}

/** Whether a budget may hold an entry: spending, but no one-off and no refund whose purchase is unknown. */
export function isBudgetable(entry: Entry): boolean {
  return entry.flow === "spending" && entry.category !== REFUND && !isOneOff(entry);
}

/** Whether a category or group can hold spending. */
export function canBeBudgeted(category: string): boolean {
  if (category === TO_PEOPLE) return true;
  return !["income", "transfer"].includes(category.includes(".") ? groupOf(category) : category);
}

/** Whether every entry that the `inner` budget counts is also counted by the `outer` one. */
export function liesInside(inner: Envelope, outer: Envelope): boolean {
  const isNoWider = (key: "account" | "owner") => [undefined, inner.scope[key]].includes(outer.scope[key]);
  const isUnderIt = inner.category === outer.category || inner.category.startsWith(`${outer.category}.`);
  return isUnderIt && isNoWider("account") && isNoWider("owner");
}

function problemOf(view: HouseholdView, budget: Budget): Envelope["problem"] {
  if (budget.account && !accountNamed(view.accounts, budget.account)) return "unknown_account";
  if (budget.category && !view.categories.has(budget.category)) return "unknown_category";
  return canBeBudgeted(categoryOfBudget(budget)) ? null : "not_spending";
}
