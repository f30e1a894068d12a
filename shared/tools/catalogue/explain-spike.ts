import { z } from "zod";
import { explainMonth, PAYMENT_CLASSES } from "../../analysis/spending/reviews/spike.ts";
import { periodOfMonth } from "../../base/dates/periods.ts";
import { scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import { amount, categoryId, currencyCode, isoMonth, merchantName, transactionRef } from "../fields.ts";
import { doubtsBeside } from "../parts/doubts.ts";
import { basisWarnings, perHistory, reportFields } from "../parts/history-results.ts";
import { basisField, monthAskedFor, paymentField } from "../parts/review-fields.ts";
import { ownerOnly } from "../present.ts";
import { periodWarnings } from "../warnings.ts";

const kind = { class: z.enum(PAYMENT_CLASSES) };
const figures = { spent: amount, usual: amount.nullable(), delta: amount.nullable(), count: z.int() };

const merchant = z.object({ merchant: merchantName, ...kind, ...figures, ids: ownerOnly(z.array(transactionRef)) });

const summary = {
  currency: currencyCode,
  spent: amount.nullable().describe("Net of refunds, one-offs included; null if no statement has the month"),
  usual: amount.nullable().describe("The average of up to 12 earlier months, without one-offs"),
  excess: amount.nullable(),
  basis: basisField,
  classes: z.array(z.object({ ...kind, ...figures })).describe("Their deltas add up to the excess"),
  merchants: z.array(merchant).describe("Furthest from usual first"),
  other_merchants: z.object(figures).optional(),
  top_transactions: z.array(paymentField.extend(kind)),
  same_month_last_year: z.object({ month: isoMonth, spent: amount }).nullable(),
};

export const explainSpike = defineTool({
  name: "explain_spike",
  title: "Why a month was high",
  description:
    "One month's spending in a category, a group, an account or in all, against its usual: split into one-off, " +
    "recurring, new merchant and habitual, and by merchant, with the largest payments.",
  input: z.strictObject({
    category: categoryId.optional().describe("A category or a group; all spending by default"),
    month: isoMonth.optional().describe("YYYY-MM; last month by default"),
    ...scopeArguments,
  }),
  output: z.object({ month: isoMonth, category: categoryId.optional(), ...reportFields(summary) }),
  run: (household, { category, month: asked, ...scope }) => {
    const month = monthAskedFor(asked, household.today);
    const result = perHistory(household, scope, [month], (history) => explainMonth(history, month, category));
    const period = periodOfMonth(month);
    const warnings = [...result.warnings, ...basisWarnings(result.basis), ...periodWarnings(household, scope, period)];
    return { month, category, ...result, doubts: doubtsBeside(household, scope, period), warnings };
  },
});
