import { z } from "zod";
import { COMPARISONS, reviewYear } from "../../analysis/spending/reviews/year.ts";
import { addMonths, monthOf } from "../../base/dates/dates.ts";
import { monthsEnding } from "../../base/dates/periods.ts";
import { userError } from "../../base/errors/user-error.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { doubtsBeside } from "../parts/doubts.ts";
import { perHistory, reportFields } from "../parts/history-results.ts";
import { oneOffsField, tallyFields } from "../parts/review-fields.ts";
import { periodWarnings, warning } from "../warnings.ts";

const { amount } = field;
const share = { total: amount, share_pct: z.number().nullable() };
const move = { average: amount, average_before: amount, delta: amount, change_pct: z.number().nullable() };

const summary = {
  currency: field.currencyCode,
  complete_months: z.int(),
  totals: z.object(tallyFields).nullable().describe("Of all that is known of the year; null if nothing is"),
  months: z.array(
    z.object({ month: field.isoMonth, complete: z.boolean(), income: amount, spending: amount, net: amount }),
  ),
  top_categories: z.array(z.object({ category: field.categoryId, ...share })),
  top_merchants: z.array(z.object({ merchant: field.merchantName, ...share })),
  one_offs: oneOffsField,
  events: z.array(
    z.object({
      event: field.itemId("event"),
      title: field.freeText.optional(),
      spent: amount,
      count: z.int(),
      evidence: z.array(field.transactionRef),
    }),
  ),
  against_year_before: z
    .object({
      status: z.enum(COMPARISONS),
      months: z.int(),
      months_before: z.int(),
      income: z.object(move).nullable(),
      spending: z.object(move).nullable(),
      moves: z.array(z.object({ category: field.categoryId, ...move })),
    })
    .describe("Monthly averages of covered months, the same ones in both years if possible, without one-offs"),
};

export const yearReview = defineTool({
  name: "year_review",
  title: "Year in review",
  description:
    "A calendar year looked back on: income, spending, saving, one-offs, events, top categories and merchants, " +
    "and the biggest moves against the year before.",
  input: z.strictObject({
    year: z.int().min(1900).max(2999).optional().describe("By default the year of last month"),
    ...scopeArguments,
  }),
  output: z.object({ year: z.int(), ...reportFields(summary) }),
  run: (household, { year = Number(addMonths(monthOf(household.today), -1).slice(0, 4)), ...scope }) => {
    const period = { from: `${year}-01-01`, to: `${year}-12-31` };
    if (period.from > household.today) throw userError("bad_arguments.review_year", { year });
    const result = perHistory(household, scope, monthsEnding(`${year}-12`, 12), (history) => reviewYear(history, year));
    const warnings = [
      ...result.warnings,
      ...(result.against_year_before.status === "not_comparable" ? [warning("years_not_comparable")] : []),
      ...periodWarnings(household, scope, period),
    ];
    return { year, ...result, doubts: doubtsBeside(household, scope, period), warnings };
  },
});
