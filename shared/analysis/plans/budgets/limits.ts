import { addMonths, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import type { Operation } from "../../../home/memory/change.ts";
import { parseMemory } from "../../../home/memory/memory.ts";
import { sameData } from "../../../home/memory/paths.ts";
import { planChange } from "../../../home/memory/plan-change.ts";
import type { Budget } from "../../../home/memory/schemas/plans.ts";
import { withWrites } from "../../../home/memory/validate.ts";
import type { HouseholdView } from "../../../view/household/view.ts";

type Limits = NonNullable<Budget["earlier"]>;

/** The limit that a budget had in a month, in major units. */
export function statedLimit({ earlier, monthly }: Budget, month: IsoMonth): number {
  return earlier?.find(({ until }) => month <= until)?.monthly ?? monthly;
}

/** The operations that keep a budget's limits for the months before `from`, when `monthly` holds from then on. */
export function keepLimitsBefore(budget: Budget, from: IsoMonth, monthly: number): Operation[] {
  const [stored, limits] = [budget.earlier ?? [], limitsBefore(budget, from, monthly)];
  const path = `budgets[${budget.id}].earlier`;
  // Appending leaves the comments on the older limits in place.
  if (sameData(stored, limits.slice(0, stored.length))) {
    return limits.slice(stored.length).map((value) => ({ op: "append", path, value }));
  }
  return [limits.length === 0 ? { op: "unset", path } : { op: "set", path, value: limits }];
}

/** Some edits of a memory file, with those added that keep a changed budget's old limit for past months. */
export function keepingClosedMonths(view: HouseholdView, file: string, ops: Operation[]): Operation[] {
  if (file !== "budgets.yaml") return ops;
  const { files, budgets } = view.memory;
  const change = { edits: [{ file, ops }], source: "", dropComments: true, newFields: true };
  const edited = parseMemory(withWrites(files, planChange(files, change, view.categories).writes)).budgets;
  const kept = edited.flatMap((after) => {
    const before = budgets.find(({ id }) => id === after.id);
    // An edit that rewrites the earlier limits says for itself what the past was.
    if (!before || before.monthly === after.monthly || !sameData(before.earlier ?? [], after.earlier ?? [])) return [];
    return keepLimitsBefore(before, monthOf(view.today), after.monthly);
  });
  return [...ops, ...kept];
}

function limitsBefore(budget: Budget, from: IsoMonth, monthly: number): Limits {
  const last = addMonths(from, -1);
  if (budget.start && last < monthOf(budget.start)) return [];
  const older = (budget.earlier ?? []).filter(({ until }) => until < last);
  const limits = [...older, { until: last, monthly: statedLimit(budget, last) }];
  return limits.slice(0, limits.findLastIndex((limit) => limit.monthly !== monthly) + 1);
}
