import { z } from "zod";
import { budgetStatus } from "../../analysis/plans/budgets/status.ts";
import { anomaliesIn } from "../../analysis/spending/anomalies/anomalies.ts";
import { groupsAgainstUsual, merchantsAgainstUsual, reviewMonth } from "../../analysis/spending/reviews/month.ts";
import { periodOfMonth } from "../../base/dates/periods.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { amount, categoryId, currencyCode, isoMonth, merchantName, transactionRef } from "../fields.ts";
import { anomalyField, anomalyLine } from "../parts/anomaly-results.ts";
import { doubtList, doubtsBeside } from "../parts/doubts.ts";
import { basisFields, basisWarnings, perHistory } from "../parts/history-results.ts";
import { basisField, monthAskedFor, oneOffsField, tallyFields } from "../parts/review-fields.ts";
import { ownerOnly } from "../present.ts";
import { periodWarnings, warningList } from "../warnings.ts";
import { budgetField } from "./budget-status.ts";
import { forecast } from "./forecast.ts";

const MOST_ANOMALIES = 5;
const FORECAST_DAYS = 90;

const pair = z.object({ income: amount, spending: amount.describe("Without one-offs") }).nullable();

const movers = z.array(
  z.object({
    category: categoryId,
    spent: amount,
    usual: amount,
    delta: amount,
    change_pct: z.number().nullable(),
    status: basisFields.status,
    occasional: z.boolean().describe("Nothing was spent, as in most months"),
    evidence: z.array(transactionRef).describe("The largest payments"),
  }),
);

const budgetLine = budgetField
  .pick({ id: true, category: true, status: true, covered: true, available: true, spent: true, remaining: true })
  .extend({ currency: currencyCode });

const course = { flags: true, currency: true, minimum: true, first_negative_date: true } as const;

const outlook = forecast.output
  .pick({ status: true, ...course })
  .extend({ flagged_accounts: z.array(forecast.output.shape.accounts.element.pick({ account: true, ...course })) });

const compared = { category: categoryId, spent: amount, usual: amount.nullable() };
const line = z.object({ ...compared, one_offs: amount, delta: amount.nullable() });

const summary = {
  currency: currencyCode,
  complete: z.boolean().describe("Whether the month is over and fully covered"),
  cash_flow: z.object(tallyFields).nullable().describe("Null if no statement has the month"),
  basis: basisField,
  usual: pair.describe("The average of up to 12 earlier months"),
  against_usual: pair.describe("This month less the usual"),
  increases: movers,
  decreases: movers,
  one_offs: oneOffsField,
  groups: ownerOnly(z.array(line.extend({ categories: z.array(line) })).optional()),
  merchants: ownerOnly(z.array(z.object({ ...compared, merchant: merchantName, count: z.int() })).optional()),
};

export const monthlyReview = defineTool({
  name: "monthly_review",
  title: "Monthly review",
  description:
    "One month against the usual: cash flow, the categories that moved most with evidence, one-offs, anomalies, " +
    "budgets at the month's end, and what today's forecast warns of.",
  input: z.strictObject({
    month: isoMonth.optional().describe("YYYY-MM; last month by default"),
    breakdown: ownerOnly(z.boolean().optional().describe("Also every group and the top merchants, against the usual")),
    ...scopeArguments,
  }),
  output: z.object({
    month: isoMonth,
    ...summary,
    other_currencies: z.array(z.object(summary)),
    anomalies: z.array(anomalyField).describe("The gravest of the month"),
    budgets: z.array(budgetLine).describe("The whole household's, at the month's end, worst first"),
    forecast: outlook.describe("The next 90 days, from today"),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: async (household, { month: asked, breakdown, ...scope }, context) => {
    const month = monthAskedFor(asked, household.today);
    const period = periodOfMonth(month);
    const result = perHistory(household, scope, [month], (history) => ({
      ...reviewMonth(history, month),
      ...(breakdown && {
        groups: groupsAgainstUsual(history, month),
        merchants: merchantsAgainstUsual(history, month),
      }),
    }));
    const open = anomaliesIn(household, scope, period).filter(({ id }) => !household.ledger.dismissed.has(id));
    const { budgets, currency } = budgetStatus(household, month);
    const ahead = await forecast.run(household, { days: FORECAST_DAYS, ...scope }, context);
    return {
      month,
      ...result,
      anomalies: open.slice(0, MOST_ANOMALIES).map((anomaly) => anomalyLine(household, anomaly)),
      budgets: budgets.map((line) => ({ ...line, currency })),
      forecast: { ...ahead, flagged_accounts: ahead.accounts.filter(({ flags }) => flags.length > 0) },
      doubts: doubtsBeside(household, scope, period),
      warnings: [...result.warnings, ...basisWarnings(result.basis), ...periodWarnings(household, scope, period)],
    };
  },
});
