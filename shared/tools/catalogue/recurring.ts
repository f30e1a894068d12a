import { z } from "zod";
import { requireSeries } from "../../analysis/recurring/decide.ts";
import { RECENT_PAYMENTS } from "../../analysis/recurring/learn-schedule.ts";
import { nextDateOf } from "../../analysis/recurring/occurrences.ts";
import { latestOf } from "../../analysis/recurring/pattern.ts";
import { everySeriesOf, recurringIn, withOneLegEach } from "../../analysis/recurring/recurring.ts";
import { CONFIDENCES, SERIES_KINDS, type Series, STATUSES } from "../../analysis/recurring/series.ts";
import { UNCATEGORIZED } from "../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import { CADENCES } from "../../base/dates/cadence.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { roundHalfAway } from "../../base/money/amount.ts";
import { FLOWS } from "../../view/household/entries.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { recurringWarnings } from "../parts/recurring-warnings.ts";
import { warningList } from "../warnings.ts";

const line = z.object({
  id: field.findingId("rec"),
  merchant: field.merchantName,
  account: field.accountName,
  other_account: field.accountName.optional().describe("The household's own account at the other end"),
  category: field.categoryId,
  kind: z.enum(SERIES_KINDS),
  direction: z.enum(["in", "out"]),
  cadence: z.enum(CADENCES).describe("biweekly is every other week, semimonthly twice a month"),
  currency: field.currencyCode,
  expected_amount: field.amount.describe("Money out is negative"),
  range: z
    .object({ low: field.amount, high: field.amount })
    .optional()
    .describe("Only when the amount varies: the expected amount is then an estimate"),
  yearly_amount: field.amount,
  count: z.int().describe("Payments seen"),
  last_date: field.isoDate,
  next_date: field.isoDate.nullable().describe("In the past when overdue; null when ended"),
  status: z.enum(STATUSES),
  confidence: z.enum(CONFIDENCES),
  decision: z.enum(["confirmed", "dismissed"]).optional().describe("What the user said of it"),
  contract: field.itemId("contract").optional(),
  liability: field.itemId("liability").optional(),
  details: z
    .object({
      flow: z.enum(FLOWS),
      known_until: field.isoDate.describe("The last day that the account's statements cover"),
      payments: z.array(
        z.object({ ref: field.transactionRef, date: field.isoDate, amount: field.amount, pending: z.boolean() }),
      ),
      price_steps: z.array(z.object({ date: field.isoDate, before: field.amount, after: field.amount })),
    })
    .optional()
    .describe("Only when one series is asked for"),
});

export const recurring = defineTool({
  name: "recurring",
  title: "Recurring payments",
  description:
    "Bills, subscriptions, loans, pay and standing orders found in the transactions, largest yearly amount first, " +
    "with totals. Transfers and card payments are listed but are in no total.",
  input: z.strictObject({
    status: z
      .enum(["current", ...STATUSES, "dismissed", "all"])
      .default("current")
      .describe("Current is active or overdue"),
    kind: z.enum(SERIES_KINDS).optional().describe("One kind of series"),
    direction: z.enum(["in", "out"]).optional().describe("Money in or money out"),
    id: field.findingId("rec").optional().describe("One series, with its latest payments and its price steps"),
    ...scopeArguments,
  }),
  output: z.object({
    count: z.int(),
    ended_count: z.int().describe("Series that have ended, listed or not"),
    totals: z
      .array(
        z.object({
          currency: field.currencyCode,
          monthly_spending: field.amount,
          yearly_spending: field.amount,
          monthly_income: field.amount,
          yearly_income: field.amount,
        }),
      )
      .describe("Of the listed series that go on, without sign"),
    series: z.array(line),
    warnings: warningList,
  }),
  run: (household, { status, kind, direction, id, ...scope }) => {
    const asked = recurringIn(household, scope, everySeriesOf(household)).filter(
      (series) => (kind ?? series.kind) === series.kind && (direction ?? series.direction) === series.direction,
    );
    const having = (wanted: string) => withOneLegEach(asked.filter((series) => hasStatus(series, wanted)));
    const listed = id ? [requireSeries(household, id)] : having(status);
    return {
      count: listed.length,
      ended_count: having("ended").length,
      totals: totalsOf(listed.filter((series) => hasStatus(series, "current"))),
      series: listed.map((series) => ({
        ...lineOf(series, household.today),
        details: id ? detailsOf(series) : undefined,
      })),
      warnings: recurringWarnings(household, scope),
    };
  },
});

function hasStatus({ status, decision }: Series, wanted: string): boolean {
  if (wanted === "all") return true;
  if (decision === "dismissed") return wanted === "dismissed";
  return wanted === "current" ? status !== "ended" : status === wanted;
}

function totalsOf(listed: Series[]) {
  return [...groupBy(listed, ({ currency }) => currency)].map(([currency, own]) => {
    const yearly = (flow: string) => Math.abs(sumBy(own, (series) => (series.flow === flow ? series.yearlyMinor : 0)));
    return {
      currency,
      monthly_spending: roundHalfAway(yearly("spending") / 12),
      yearly_spending: yearly("spending"),
      monthly_income: roundHalfAway(yearly("income") / 12),
      yearly_income: yearly("income"),
    };
  });
}

function lineOf(series: Series, today: IsoDate) {
  return {
    ...series,
    merchant: series.merchant.name,
    account: series.account.name,
    other_account: series.otherAccount?.name,
    category: series.category ?? UNCATEGORIZED,
    expected_amount: series.expectedMinor,
    range: series.fixed ? undefined : { low: series.lowMinor, high: series.highMinor },
    yearly_amount: series.yearlyMinor,
    count: series.payments.length,
    last_date: latestOf(series.payments).date,
    next_date: nextDateOf(series, today),
    decision: series.decision ?? undefined,
    contract: series.contract?.id,
    liability: series.liability?.id,
  };
}

function detailsOf({ flow, knownUntil, payments, priceSteps }: Series) {
  return {
    flow,
    known_until: knownUntil,
    payments: payments
      .slice(-RECENT_PAYMENTS)
      .map(({ id, date, amountMinor, pending }) => ({ ref: id, date, amount: amountMinor, pending })),
    price_steps: priceSteps.map((step) => ({
      date: step.payment.date,
      before: step.beforeMinor,
      after: step.afterMinor,
    })),
  };
}
