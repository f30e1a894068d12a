import { z } from "zod";
import { recurringIn } from "../../analysis/recurring/recurring.ts";
import { type Series, STATUSES } from "../../analysis/recurring/series.ts";
import type { Scope } from "../../analysis/scope/scope.ts";
import { anomaliesIn } from "../../analysis/spending/anomalies/anomalies.ts";
import type { History } from "../../analysis/spending/averages/history.ts";
import { largestPayments } from "../../analysis/spending/averages/sheet.ts";
import { paymentLine } from "../../analysis/spending/reviews/payments.ts";
import { repeatedTransfers } from "../../analysis/spending/reviews/repeated-transfers.ts";
import { spendingTrend } from "../../analysis/spending/reviews/trends.ts";
import { CADENCES } from "../../base/dates/cadence.ts";
import { addDays, type IsoMonth, monthOf } from "../../base/dates/dates.ts";
import { monthsEnding } from "../../base/dates/periods.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { anomalyField, anomalyLine, anomalyWarnings } from "../parts/anomaly-results.ts";
import { doubtList, doubtsBeside } from "../parts/doubts.ts";
import { perHistory } from "../parts/history-results.ts";
import { recurringWarnings } from "../parts/recurring-warnings.ts";
import { paymentField, upToDayField } from "../parts/review-fields.ts";
import { householdWarnings, periodWarnings, warningList } from "../warnings.ts";

const INSIGHTS = ["spending_trends", "largest_expenses", "recurring_charges", "anomalies"] as const;
const LARGEST = 10;
const MOST_LISTED = 40;
const RECENT_DAYS = 30;

const { amount } = field;

const trend = z.object({
  month: field.isoMonth,
  complete: z.boolean(),
  total: amount,
  transaction_count: z.int(),
  against_previous: z
    .object({ total: amount, up_to_day: upToDayField, delta: amount, change_pct: z.number().nullable() })
    .nullable()
    .describe("Null unless both months are covered"),
});

const transfers = z.object({
  direction: z.enum(["in", "out"]),
  counterparty: field.merchantName,
  account: field.accountName,
  other_account: field.accountName.optional(),
  count: z.int(),
  total: amount,
  typical_amount: amount,
  low: amount,
  high: amount,
  typical_gap_days: z.int(),
  dates: z.array(field.isoDate).describe("The latest"),
  evidence: z.array(field.transactionRef),
});

const series = z.object({
  id: field.findingId("rec"),
  merchant: field.merchantName,
  currency: field.currencyCode,
  expected_amount: amount.describe("Money out is negative"),
  cadence: z.enum(CADENCES),
  next_date: field.isoDate.nullable(),
  status: z.enum(STATUSES),
  billed_to_card: z.boolean(),
});

const summary = {
  currency: field.currencyCode,
  months: z.array(trend).optional(),
  transactions: z.array(paymentField).optional(),
  repeated_transfers: z.array(transfers).optional().describe("Grouped by party, whatever the amounts"),
};

export const financialInsights = defineTool({
  name: "financial_insights",
  title: "Quick insights",
  description:
    "One of four looks at the latest months: spending trends (a month in progress is compared with the same days " +
    "of the one before), the largest expenses, recurring charges with repeated transfers, or the last 30 days' anomalies.",
  input: z.strictObject({
    insight_type: z.enum(INSIGHTS).default("spending_trends").describe("The analysis"),
    months: z.int().min(1).max(12).default(3).describe("How many months, this one included"),
    ...scopeArguments,
  }),
  output: z.object({
    insight_type: z.enum(INSIGHTS),
    period: periodField,
    ...summary,
    currency: field.currencyCode.optional(),
    other_currencies: z.array(z.object(summary)).optional(),
    bills_and_subscriptions: z.array(series).optional(),
    income: z.array(series).optional(),
    anomalies: z.array(anomalyField).optional(),
    anomaly_count: z.int().optional(),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: (household, { insight_type, months: count, ...scope }) => {
    if (insight_type === "anomalies") return { insight_type, ...recentAnomalies(household, scope) };
    const months = monthsEnding(monthOf(household.today), count);
    const period = { from: `${months[0]}-01`, to: household.today };
    const result = perHistory(household, scope, months, (history) => ({
      currency: history.currency,
      ...analyse(insight_type, history, months),
    }));
    if (insight_type !== "recurring_charges") {
      const warnings = [...result.warnings, ...periodWarnings(household, scope, period)];
      return { insight_type, period, ...result, doubts: doubtsBeside(household, scope, period), warnings };
    }
    const live = recurringIn(household, scope).filter(
      ({ status, payments }) => status !== "ended" || payments.some(({ date }) => date >= period.from),
    );
    const doubts = recurringWarnings(household, scope).filter(
      ({ code }) => !result.warnings.some((own) => own.code === code),
    );
    return {
      insight_type,
      period,
      ...result,
      bills_and_subscriptions: live
        .filter(({ flow, direction }) => flow === "spending" && direction === "out")
        .map(seriesLine),
      income: live.filter(({ kind }) => kind === "salary" || kind === "other_income").map(seriesLine),
      warnings: [...result.warnings, ...doubts],
    };
  },
});

function analyse(type: (typeof INSIGHTS)[number], history: History, months: IsoMonth[]) {
  if (type === "spending_trends") return { months: spendingTrend(history, months) };
  if (type === "recurring_charges") return { repeated_transfers: repeatedTransfers(history, months) };
  const finalists = months.flatMap((month) => largestPayments(history.sheet(month).entries, LARGEST));
  return { transactions: largestPayments(finalists, LARGEST).map(paymentLine) };
}

function recentAnomalies(view: HouseholdView, scope: Scope) {
  const period = { from: addDays(view.today, -RECENT_DAYS), to: view.today };
  const open = anomaliesIn(view, scope, period).filter(({ id }) => !view.ledger.dismissed.has(id));
  return {
    period,
    anomalies: open.slice(0, MOST_LISTED).map((anomaly) => anomalyLine(view, anomaly)),
    anomaly_count: open.length,
    warnings: [...householdWarnings(view), ...anomalyWarnings(view, scope, period)],
  };
}

function seriesLine({ id, merchant, currency, expectedMinor, cadence, nextDate, status, account }: Series) {
  const terms = { expected_amount: expectedMinor, cadence, next_date: nextDate, status };
  return { id, merchant: merchant.name, currency, ...terms, billed_to_card: account.type === "credit" };
}
