import { z } from "zod";
import { suggestBudgets } from "../../analysis/plans/budgets/suggestions.ts";
import { historiesOf } from "../../analysis/spending/averages/history.ts";
import { usualOf } from "../../analysis/spending/averages/usual.ts";
import { sumBy } from "../../base/collections/group.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { amount, categoryId, currencyCode, isoMonth } from "../fields.ts";
import { basisWarnings } from "../parts/history-results.ts";
import { homeCurrencyWarnings, householdWarnings, warningList } from "../warnings.ts";

export const budgetSuggestions = defineTool({
  name: "budget_suggestions",
  title: "Budget suggestions",
  description:
    "Suggests a monthly budget for each category: the rounded median of its latest covered months, without one-offs. " +
    "Nothing is set.",
  input: z.strictObject({
    months: z.int().min(3).max(24).default(6).describe("How many covered months to look at"),
    ...scopeArguments,
  }),
  output: z.object({
    currency: currencyCode,
    covered_months: z.array(isoMonth).describe("Known for every account. A category may rest on others"),
    total_suggested: amount.nullable(),
    suggestions: z.array(
      z.object({
        category: categoryId,
        suggested: amount,
        median: amount,
        average: amount.nullable(),
        lowest: amount,
        highest: amount,
        months: z.int().describe("How many it rests on"),
        months_over: z.int().describe("How many of them would have gone over"),
        low_confidence: z.boolean(),
        lumpy: z.boolean().describe("Spent in a few lumps a year, so a rollover suits it"),
        current: amount.nullable().describe("The budget that is set already"),
      }),
    ),
    warnings: warningList,
  }),
  run: (household, { months: count, ...scope }) => {
    const [history, ...others] = historiesOf(household, scope);
    const { months, status } = usualOf(history, undefined, { count });
    const suggestions = suggestBudgets(history, count);
    const read = months.flatMap((month) => [history, ...others].flatMap(({ sheet }) => sheet(month).entries));
    return {
      currency: history.currency,
      covered_months: months,
      total_suggested: suggestions.length > 0 ? sumBy(suggestions, ({ suggested }) => suggested) : null,
      suggestions,
      warnings: [
        ...householdWarnings(household),
        ...basisWarnings({ status }),
        ...homeCurrencyWarnings(household, read),
      ],
    };
  },
});
