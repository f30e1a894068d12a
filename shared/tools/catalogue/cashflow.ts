import { z } from "zod";
import { entriesIn, isBooked } from "../../analysis/scope/scope.ts";
import { summariseCashflow } from "../../analysis/spending/reviews/cashflow.ts";
import { moneyFlowOf } from "../../analysis/spending/reviews/money-flow.ts";
import { monthOf } from "../../base/dates/dates.ts";
import { monthsEnding, periodOfMonth } from "../../base/dates/periods.ts";
import { ACCOUNT_PURPOSES } from "../../home/database/ledger-tables.ts";
import { periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { accountName, amount, categoryId, currencyCode, isoMonth, memberId } from "../fields.ts";
import { doubtList, doubtsBeside } from "../parts/doubts.ts";
import { perHistory } from "../parts/history-results.ts";
import { flowFields, tallyFields } from "../parts/review-fields.ts";
import { ownerOnly } from "../present.ts";
import { periodWarnings, warningList } from "../warnings.ts";

const bands = z.array(
  z.object({
    flow: z.enum(["income", "spending", "net"]),
    categories: z.array(categoryId),
    amount,
    share_pct: z.number().nullable(),
  }),
);

const summary = {
  currency: currencyCode,
  months: z.array(z.object({ month: isoMonth, complete: z.boolean(), ...tallyFields })),
  complete_months: z
    .object({
      count: z.int(),
      ...tallyFields,
      average_income: amount,
      average_spending: amount.describe("One-offs included"),
      by_account: z.array(z.object({ account: accountName, ...flowFields })),
      by_owner: z.array(z.object({ owner: memberId.nullable(), ...flowFields })),
      by_purpose: z.array(z.object({ purpose: z.enum(ACCOUNT_PURPOSES), ...flowFields })),
    })
    .nullable()
    .describe("Totals of the months that are over and fully covered; null if there is none"),
  money_flow: ownerOnly(z.object({ ...flowFields, sources: bands, uses: bands }).optional()),
};

export const cashflow = defineTool({
  name: "cashflow",
  title: "Cash flow by month",
  description:
    "Income, spending and saving month by month, with one-offs, refunds and debt service shown apart. " +
    "The complete months have totals and averages, also by account, owner and purpose.",
  input: z.strictObject({
    months: z.int().min(1).max(120).default(6).describe("How many months"),
    end_month: isoMonth.optional().describe("The last of them; this month by default"),
    flow_by: ownerOnly(z.enum(["group", "category"]).optional().describe("Also where the income came from and went")),
    ...scopeArguments,
  }),
  output: z.object({
    ...summary,
    other_currencies: z.array(z.object(summary)),
    period: ownerOnly(periodField),
    span: ownerOnly(
      z.object({ first: isoMonth, latest: isoMonth }).describe("The months on record, to the last spending"),
    ),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: (household, { months: count, end_month = monthOf(household.today), flow_by, ...scope }) => {
    const months = monthsEnding(end_month, count);
    const period = { from: `${months[0]}-01`, to: periodOfMonth(end_month).to };
    const result = perHistory(household, scope, months, (history) => ({
      ...summariseCashflow(history, months),
      money_flow: flow_by && moneyFlowOf(history, months, flow_by),
    }));
    const booked = entriesIn(household, scope, { to: household.today }).filter(isBooked);
    const latest = booked.findLast(({ flow }) => flow === "spending") ?? booked.at(-1);
    return {
      ...result,
      period,
      span: { first: monthOf(booked[0]?.date ?? household.today), latest: monthOf(latest?.date ?? household.today) },
      doubts: doubtsBeside(household, scope, period),
      warnings: [...result.warnings, ...periodWarnings(household, scope, period)],
    };
  },
});
