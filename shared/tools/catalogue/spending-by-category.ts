import { z } from "zod";
import { entriesIn, perCurrency } from "../../analysis/scope/scope.ts";
import { summariseSpending } from "../../analysis/scope/spending.ts";
import { closedPeriodAskedFor, periodArguments, periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { amount, categoryGroup, categoryId, currencyCode, merchantName, transactionRef } from "../fields.ts";
import { doubtsBeside } from "../parts/doubts.ts";
import { reportFields } from "../parts/history-results.ts";
import { currencyWarnings, householdWarnings, periodWarnings } from "../warnings.ts";

const line = { total: amount, share_pct: z.number().nullable(), transaction_count: z.int() };

const summary = {
  currency: currencyCode,
  total: amount.describe("Booked spending, net of refunds; other.uncategorized is part of it"),
  transaction_count: z.int(),
  groups: z.array(z.object({ group: categoryGroup, ...line })),
  categories: z.array(
    z.object({ category: categoryId, ...line, evidence: z.array(transactionRef).describe("The largest payments") }),
  ),
  top_merchants: z.array(z.object({ merchant: merchantName, ...line })),
  not_counted: z.object({
    income: amount,
    saved: amount,
    transfers: amount,
    uncategorized_in: amount,
    pending_spending: amount,
  }),
};

export const spendingByCategory = defineTool({
  name: "spending_by_category",
  title: "Spending by category",
  description:
    "Where the money went in a period (this month so far by default), by group, category and merchant, largest first. " +
    "Transfers and card payments are not spending.",
  input: z.strictObject({ ...periodArguments, ...scopeArguments }),
  output: z.object({ period: periodField, ...reportFields(summary) }),
  run: (household, args) => {
    const period = closedPeriodAskedFor(args, household.today);
    const result = perCurrency(household, entriesIn(household, args, period), summariseSpending);
    const warnings = [
      ...householdWarnings(household),
      ...periodWarnings(household, args, period),
      ...currencyWarnings(result),
    ];
    return { period, ...result, doubts: doubtsBeside(household, args, period), warnings };
  },
});
