import { GROUPS } from "../../base/categories/tree.ts";
import type { IsoMonth } from "../../base/dates/dates.ts";

// How the tools name things in their results, for the check of a figure and for its receipt alike.

/** The paths of numbers that are the size of a change. */
export const CHANGE =
  /(^|\.)(delta|excess|difference|count_difference|change_pct|like_for_like_change|yearly_impact|end_difference)$|against_usual\./;

/** Whether a field's value is a category or a group of them. Other things have a `group` or a `category` too. */
export function isCategory(value: unknown): value is string {
  return typeof value === "string" && GROUPS.includes(value.split(".")[0] ?? "");
}

/** The months that a result's `complete_months` adds up, from the `months` beside it. */
export function completeMonths(months: unknown): IsoMonth[] {
  return Array.isArray(months) ? months.filter(({ complete }) => complete).map(({ month }) => month) : [];
}
