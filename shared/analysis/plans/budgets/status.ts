import { REFUND } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { periodOfMonth, within } from "../../../base/dates/periods.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { entriesIn, isBooked, type Scope } from "../../scope/scope.ts";
import { spentOn } from "../../spending/averages/sheet.ts";
import { type Envelope, envelopesOf, isBudgetable, liesInside } from "./envelope.ts";
import { BUDGET_STATUSES, type BudgetLine, budgetLine } from "./line.ts";

const UNBUDGETED_SHOWN = 10;

/**
 * The budgets of this month or an earlier one, worst first, and where the rest of its spending went. A scope narrows
 * that spending and adds each budget's `spent_in_scope`. A limit is always judged against all that it holds.
 */
export function budgetStatus(view: HouseholdView, month: IsoMonth, scope: Scope = {}) {
  const currency = currencyOfItem(view);
  const period = periodOfMonth(month);
  const envelopes = envelopesOf(view).filter(({ budget }) => !budget.start || monthOf(budget.start) <= month);
  const spent = entriesIn(view, scope, period).filter(
    (entry) => entry.flow === "spending" && isBooked(entry) && entry.currency === currency,
  );
  const inScope = Object.values(scope).some(Boolean) ? new Set(spent) : null;
  const budgets = envelopes.map((envelope) => ({
    ...budgetLine(view, envelope, month),
    inside: outerOf(envelope, envelopes)?.budget.id,
    spent_in_scope: inScope
      ? spentOn(within(envelope.entries, period).filter((entry) => inScope.has(entry)))
      : undefined,
  }));
  const held = new Set(envelopes.flatMap(({ entries }) => within(entries, period)));
  const unbudgeted = spent.filter((entry) => isBudgetable(entry) && !held.has(entry));
  return {
    month,
    currency,
    budgets: budgets.toSorted((a, b) => BUDGET_STATUSES.indexOf(a.status) - BUDGET_STATUSES.indexOf(b.status)),
    totals: totalsOf(budgets.filter(({ inside }) => inside === undefined)),
    spending: {
      total: spentOn(spent),
      budgeted: spentOn(spent.filter((entry) => held.has(entry))),
      unbudgeted: spentOn(unbudgeted),
      one_offs: spentOn(spent.filter((entry) => !isBudgetable(entry) && entry.category !== REFUND)),
      unassigned_refunds: spentOn(spent.filter(({ category }) => category === REFUND)),
    },
    unbudgeted: largestCategories(unbudgeted),
  };
}

// Of two budgets that count the same spending, the second lies inside the first.
function outerOf(inner: Envelope, all: Envelope[]): Envelope | undefined {
  return all.find(
    (outer, index) => liesInside(inner, outer) && (!liesInside(outer, inner) || index < all.indexOf(inner)),
  );
}

function totalsOf(lines: BudgetLine[]) {
  if (lines.length === 0) return null;
  const sum = (key: "available" | "spent" | "remaining" | "projected") => sumBy(lines, (line) => line[key] ?? 0);
  const isProjected = lines.every(({ projected }) => projected !== null);
  return {
    available: sum("available"),
    spent: sum("spent"),
    remaining: sum("remaining"),
    projected: isProjected ? sum("projected") : null,
  };
}

function largestCategories(entries: Entry[]) {
  return [...groupBy(entries, ({ category }) => category)]
    .map(([category, own]) => ({ category, spent: spentOn(own) }))
    .filter(({ spent }) => spent > 0)
    .sort((a, b) => b.spent - a.spent)
    .slice(0, UNBUDGETED_SHOWN);
}
