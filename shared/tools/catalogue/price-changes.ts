import { z } from "zod";
import { type PriceChange, priceChangesOf } from "../../analysis/recurring/price-changes.ts";
import { recurringIn } from "../../analysis/recurring/recurring.ts";
import { UNCATEGORIZED } from "../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import { CADENCES } from "../../base/dates/cadence.ts";
import { addDays } from "../../base/dates/dates.ts";
import { percentOf } from "../../base/money/amount.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { recurringWarnings } from "../parts/recurring-warnings.ts";
import { warningList } from "../warnings.ts";

export const priceChanges = defineTool({
  name: "price_changes",
  title: "Price changes",
  description: "Recurring payments whose price moved, and pay that changed, largest yearly effect first.",
  input: z.strictObject({
    since: field.isoDate.optional().describe("The first day; a year ago by default"),
    include_dismissed: z.boolean().default(false).describe("Also those that the user dismissed"),
    ...scopeArguments,
  }),
  output: z.object({
    since: field.isoDate,
    series_checked: z.int().describe("The current series in scope"),
    totals: z
      .array(z.object({ currency: field.currencyCode, yearly_spending: field.amount, yearly_income: field.amount }))
      .describe("How much more is spent and earned in a year; negative for less"),
    changes: z.array(
      z.object({
        id: field.findingId("chg"),
        series: field.findingId("rec"),
        merchant: field.merchantName,
        account: field.accountName,
        category: field.categoryId,
        direction: z.enum(["in", "out"]),
        cadence: z.enum(CADENCES),
        date: field.isoDate.describe("Of the first payment at the new price"),
        currency: field.currencyCode,
        before: field.amount.describe("The old price, without sign"),
        after: field.amount.describe("The new price, without sign"),
        change_pct: z.number().nullable(),
        yearly_impact: field.amount.describe("How much more it costs or brings in a year; negative for less"),
        confirmed: z.boolean().describe("False until a second payment holds the new price"),
        estimated: z.boolean().describe("For a bill that varies, before and after are means of three payments"),
        dismissed: z.boolean().optional(),
        evidence: field.transactionRef,
      }),
    ),
    warnings: warningList,
  }),
  run: (household, { since = addDays(household.today, -365), include_dismissed, ...scope }) => {
    const checked = new Set(recurringIn(household, scope).filter(({ status }) => status !== "ended"));
    const changes = priceChangesOf(household)
      .filter(({ series, payment }) => checked.has(series) && payment.date >= since)
      .filter(({ dismissed }) => include_dismissed || !dismissed)
      .map(lineOf);
    const totals = [...groupBy(changes, ({ currency }) => currency)].map(([currency, own]) => {
      const impact = (way: string) => sumBy(own, (change) => (change.direction === way ? change.yearly_impact : 0));
      return { currency, yearly_spending: impact("out"), yearly_income: impact("in") };
    });
    return { since, series_checked: checked.size, totals, changes, warnings: recurringWarnings(household, scope) };
  },
});

function lineOf({ id, series, payment, beforeMinor, afterMinor, yearlyMinor, confirmed, dismissed }: PriceChange) {
  const [before, after] = [Math.abs(beforeMinor), Math.abs(afterMinor)];
  return {
    id,
    series: series.id,
    merchant: series.merchant.name,
    account: series.account.name,
    category: series.category ?? UNCATEGORIZED,
    direction: series.direction,
    cadence: series.cadence,
    date: payment.date,
    currency: series.currency,
    before,
    after,
    change_pct: percentOf(after - before, before),
    yearly_impact: yearlyMinor * Math.sign(afterMinor),
    confirmed,
    estimated: !series.fixed,
    dismissed: dismissed || undefined,
    evidence: payment.id,
  };
}
