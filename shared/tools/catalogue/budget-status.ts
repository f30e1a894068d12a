import { z } from "zod";
import { BUDGET_PROBLEMS } from "../../analysis/plans/budgets/envelope.ts";
import { BUDGET_STATUSES } from "../../analysis/plans/budgets/line.ts";
import { budgetStatus as statusOfMonth } from "../../analysis/plans/budgets/status.ts";
import { entriesIn } from "../../analysis/scope/scope.ts";
import { daysBetween, monthOf } from "../../base/dates/dates.ts";
import { periodOfMonth } from "../../base/dates/periods.ts";
import { userError } from "../../base/errors/user-error.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { doubtList, doubtsBeside } from "../parts/doubts.ts";
import { ownerOnly } from "../present.ts";
import { homeCurrencyWarnings, householdWarnings, periodWarnings, warning, warningList } from "../warnings.ts";

const { amount } = field;

const stated = z.object({
  monthly: z.number(),
  earlier: z.array(z.object({ until: field.isoMonth, monthly: z.number() })).nullish(),
  rollover: z.boolean().nullish(),
  start: field.isoDate.nullish(),
  note: field.ownerText.nullish(),
});

/** One budget in one month. */
export const budgetField = z.object({
  id: field.itemId("budget"),
  category: field.categoryId.describe("A category or a group"),
  account: field.accountName.optional(),
  owner: field.memberId.optional(),
  inside: field.itemId("budget").optional().describe("A wider budget that counts the same spending"),
  status: z.enum(BUDGET_STATUSES),
  problem: z.enum(BUDGET_PROBLEMS).nullable(),
  covered: z.boolean().describe("If false, statements are missing and more may have been spent"),
  monthly: amount,
  rollover: z.object({ carry: amount, months_counted: z.int(), months_not_covered: z.int() }).nullable(),
  available: amount.describe("Monthly plus carry"),
  spent: amount,
  spent_in_scope: amount.optional().describe("The part of spent that the filters match"),
  remaining: amount,
  used_pct: z.number().nullable(),
  pending: amount,
  still_due: amount.describe("Recurring payments yet to come"),
  everyday_to_come: amount.describe("An estimate, at the daily pace so far"),
  projected: amount.nullable().describe("Spent, pending, still due and everyday to come"),
  per_day_left: amount.nullable().describe("What each day, today included, may take once the payments due are made"),
  evidence: z.array(field.transactionRef).describe("The largest payments"),
  stated: ownerOnly(stated.describe("The budget as the memory holds it today")),
});

export const budgetStatus = defineTool({
  name: "budget_status",
  title: "Budget status",
  description:
    "Each budget's limit, carry, spending and projection to the month's end, worst first, and the largest categories " +
    "with no budget. One-offs count in no budget. Filters narrow the spending shown, never a budget's status.",
  input: z.strictObject({
    month: field.isoMonth.optional().describe("This month by default, or an earlier one"),
    ...scopeArguments,
  }),
  output: z.object({
    month: field.isoMonth,
    days_left: z.int().describe("After today"),
    currency: field.currencyCode,
    budgets: z.array(budgetField),
    totals: z
      .object({ available: amount, spent: amount, remaining: amount, projected: amount.nullable() })
      .nullable()
      .describe("Of the budgets that lie inside no other"),
    spending: z
      .object({ total: amount, budgeted: amount, unbudgeted: amount, one_offs: amount, unassigned_refunds: amount })
      .describe("The month's spending and its four parts"),
    unbudgeted: z.array(z.object({ category: field.categoryId, spent: amount })),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: (household, { month = monthOf(household.today), ...scope }) => {
    const period = periodOfMonth(month);
    if (period.from > household.today) throw userError("bad_arguments.budget_month");
    return {
      ...statusOfMonth(household, month, scope),
      days_left: Math.max(0, daysBetween(household.today, period.to)),
      doubts: doubtsBeside(household, scope, period),
      warnings: [
        ...householdWarnings(household),
        ...(household.memory.budgets.length === 0 ? [warning("no_budgets")] : []),
        ...periodWarnings(household, {}, period).filter(({ code }) => code !== "period_not_over"),
        ...homeCurrencyWarnings(household, entriesIn(household, {}, period)),
      ],
    };
  },
});
