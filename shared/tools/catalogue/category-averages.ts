import { z } from "zod";
import { summariseAverages } from "../../analysis/spending/averages/averages.ts";
import { historiesOf } from "../../analysis/spending/averages/history.ts";
import { addMonths, monthOf } from "../../base/dates/dates.ts";
import { monthsEnding, periodOfMonth } from "../../base/dates/periods.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { amount, categoryId, currencyCode, isoMonth } from "../fields.ts";
import { doubtsBeside } from "../parts/doubts.ts";
import { basisFields, basisWarnings, perHistory, reportFields } from "../parts/history-results.ts";
import { periodWarnings, warning } from "../warnings.ts";

const usual = {
  monthly_average: amount.nullable().describe("Net of refunds, without one-offs; null if no month is covered"),
  median: amount.nullable(),
  ...basisFields,
  lumpy: z.boolean().optional(),
  one_offs: amount.optional().describe("The total left out, over those months"),
};

const summary = {
  currency: currencyCode,
  ...usual,
  sum_of_account_averages: amount.optional().describe("Only when it is over 10% away from the average"),
  categories: z.array(z.object({ category: categoryId, ...usual })),
};

export const categoryAverages = defineTool({
  name: "category_averages",
  title: "Usual monthly spending",
  description:
    "What is usually spent in a month, in all and by category, largest first, with one-offs apart. " +
    "Each line uses the latest whole months that its accounts cover, so the lines need not add up to the total.",
  input: z.strictObject({
    category: categoryId.optional().describe("One category or group"),
    months: z.int().min(1).max(36).default(12).describe("The most months to average"),
    end_month: isoMonth.optional().describe("The last month to use; last month by default"),
    ...scopeArguments,
  }),
  output: z.object({ ...reportFields(summary) }),
  run: (household, { category, months: count, end_month, ...scope }) => {
    const thisMonth = monthOf(household.today);
    const before = end_month && end_month < thisMonth ? addMonths(end_month, 1) : thisMonth;
    const last = addMonths(before, -1);
    const [history] = historiesOf(household, scope);
    const latest = history.months.findLast((month) => month < before && history.covers(month)) ?? last;
    const result = perHistory(household, scope, monthsEnding(latest, count), (each) =>
      summariseAverages(each, category, { before, count }),
    );
    const period = { from: `${result.from ?? last}-01`, to: periodOfMonth(last).to };
    const warnings = [
      ...result.warnings,
      ...basisWarnings(result),
      ...periodWarnings(household, scope, period).map(({ account }) => warning("months_left_out", { account })),
      ...(result.sum_of_account_averages === undefined ? [] : [warning("averages_disagree")]),
    ];
    return { ...result, doubts: doubtsBeside(household, scope, period), warnings };
  },
});
