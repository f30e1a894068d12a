import { z } from "zod";
import { entriesIn } from "../../analysis/scope/scope.ts";
import { BUILT_IN_CATEGORIES, GROUPS, groupOf } from "../../base/categories/tree.ts";
import { compareText, groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { periodArguments, periodAskedFor, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { categoryGroup, categoryId, isoDate } from "../fields.ts";
import { householdWarnings, warningList } from "../warnings.ts";

const byCategory = (entries: readonly Entry[]) => groupBy(entries, ({ category }) => category);
const allByCategory = oncePer((view: HouseholdView) => byCategory(view.entries));

export const listCategories = defineTool({
  name: "list_categories",
  title: "List categories",
  description: "Every category that the other tools take, by group, with how often and how lately it was used.",
  input: z.strictObject({
    group: categoryGroup.optional().describe("One group"),
    used_only: z.boolean().default(false).describe("Leave out those with no transaction"),
    ...periodArguments,
    ...scopeArguments,
  }),
  output: z.object({
    categories: z.array(
      z.object({
        category: categoryId,
        group: categoryGroup,
        custom: z.boolean().describe("Added by the household"),
        count: z.int().describe("Transactions and parts of splits, pending ones included"),
        last_date: isoDate.nullable(),
      }),
    ),
    warnings: warningList,
  }),
  run: (household, { group, used_only, ...filters }, { lens }) => {
    const used = Object.values(filters).some(Boolean)
      ? byCategory(entriesIn(household, filters, periodAskedFor(filters, household.today)))
      : allByCategory(household);
    const lines = [...household.categories].map((category) => ({
      category,
      group: groupOf(category),
      custom: !BUILT_IN_CATEGORIES.has(category),
      count: used.get(category)?.length ?? 0,
      last_date: used.get(category)?.at(-1)?.date ?? null,
    }));
    const categories = lines
      .filter((line) => (group === undefined || line.group === group) && (!used_only || line.count > 0))
      .sort(
        (a, b) =>
          GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) ||
          compareText(lens.category(a.category), lens.category(b.category)),
      );
    return { categories, warnings: householdWarnings(household) };
  },
});
