import { z } from "zod";
import { currencyOfItem } from "../../../analysis/scope/manual-totals.ts";
import { isStale, requireNotFuture, savingOf } from "../../../analysis/subscriptions/estimate.ts";
import { CAVEATS } from "../../../analysis/subscriptions/wording.ts";
import { daysBetween } from "../../../base/dates/dates.ts";
import { rule } from "../../../base/messages/issues.ts";
import { fromMajor } from "../../../base/money/amount.ts";
import { isCurrency } from "../../../base/money/currency.ts";
import { defineTool } from "../../define-tool.ts";
import * as field from "../../fields.ts";
import { price } from "./parts.ts";

export const savingsEstimate = defineTool({
  name: "savings_estimate",
  title: "Estimate a saving",
  description:
    "What a cheaper offer would save after the costs of switching, and when it breaks even. It stores nothing.",
  input: z.strictObject({
    current_monthly: price.describe("What is paid a month now"),
    alternative_monthly: price.describe("The offer's monthly price"),
    switching_costs: price.default(0).describe("Fees paid once to leave and to join"),
    months: z.int().min(1).max(600).default(12).describe("The months to count"),
    quote_date: field.isoDate.optional().describe("When the offer's price was seen"),
    currency: z
      .string()
      .refine(isCurrency, rule("check.subs_currency"))
      .optional()
      .describe("The household's if unset"),
  }),
  output: z.object({
    currency: field.currencyCode,
    months: z.int(),
    monthly_saving: field.amount.describe("Negative when the offer is dearer"),
    gross_saving: field.amount,
    switching_costs: field.amount,
    net_saving: field.amount,
    break_even_months: z.int().nullable().describe("Null when the offer is no cheaper"),
    quote_age_days: z.int().nullable(),
    stale_quote: z.boolean().nullable().describe("Over 30 days old; null with no quote_date"),
    caveat: field.wording,
  }),
  run(household, { months, quote_date, currency = currencyOfItem(household), ...prices }) {
    const { today } = household;
    if (quote_date) requireNotFuture(quote_date, today, "quote_date");
    const minor = (major: number) => fromMajor(major, currency);
    const costs = minor(prices.switching_costs);
    const saving = savingOf(minor(prices.current_monthly), minor(prices.alternative_monthly), costs, months);
    return {
      currency,
      months,
      monthly_saving: saving.monthlyMinor,
      gross_saving: saving.grossMinor,
      switching_costs: costs,
      net_saving: saving.netMinor,
      break_even_months: saving.breakEvenMonths,
      quote_age_days: quote_date ? daysBetween(quote_date, today) : null,
      stale_quote: quote_date ? isStale(quote_date, today) : null,
      caveat: CAVEATS.estimate,
    };
  },
});
