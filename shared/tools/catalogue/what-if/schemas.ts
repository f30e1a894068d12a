import { z } from "zod";
import { PENALTY_BASES } from "../../../analysis/wealth/loans/penalty.ts";
import { rule } from "../../../base/messages/issues.ts";
import * as field from "../../fields.ts";
import { ownerOnly } from "../../present.ts";
import { warningList } from "../../warnings.ts";
import { point } from "../forecast.ts";

const LARGEST = 1e12;

const amount = z.number().positive().max(LARGEST).describe("In major units of the result's currency");
const percent = z.number().min(-100).max(500);
const series = field.findingId("rec").describe("An id from the recurring tool");
const fromDate = field.isoDate.optional().describe("Today, if unset");
const label = z.string().max(80).optional().describe("A name for the change");

const monthly = { amount, start_date: fromDate, end_date: field.isoDate.optional(), label };

const change = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("cancel_recurring"), series, from_date: fromDate }),
  z
    .strictObject({
      type: z.literal("adjust_category"),
      category: field.categoryId.optional(),
      group: field.categoryGroup.optional(),
      percent: percent.describe("Of its monthly average: -20 spends a fifth less"),
    })
    .refine(({ category, group }) => !category !== !group, rule("check.category_or_group")),
  z.strictObject({
    type: z.literal("set_category_level"),
    category: field.categoryId,
    monthly_target: z.number().min(0).max(LARGEST),
  }),
  z.strictObject({ type: z.literal("add_monthly").describe("A new monthly expense"), ...monthly }),
  z.strictObject({ type: z.literal("remove_monthly").describe("One monthly expense less"), ...monthly }),
  z.strictObject({
    type: z.literal("one_off"),
    amount,
    date: field.isoDate,
    direction: z.enum(["in", "out"]).default("out"),
    label,
  }),
  z.strictObject({
    type: z.literal("prepay_loan"),
    liability: field.itemId("liability"),
    amount,
    date: field.isoDate,
    keep: z.enum(["payment", "term"]).default("payment").describe("Keep the payment and end sooner, or pay less"),
  }),
  z
    .strictObject({
      type: z.literal("change_income"),
      percent: percent.optional().describe("Of each salary"),
      monthly_delta: z.number().min(-LARGEST).max(LARGEST).optional().describe("Negative for less"),
      series: series.optional().describe("One income only"),
      from_date: fromDate,
    })
    .refine(
      ({ percent, monthly_delta }) => (percent === undefined) !== (monthly_delta === undefined),
      rule("check.percent_or_sum"),
    ),
]);

export const scenario = z.strictObject({
  days: z.int().min(30).max(365).default(90),
  changes: z.array(change).max(6).default([]),
});

export const CHANGE_TYPES = change.options.map(({ shape }) => shape.type.value);

const run = z.object({
  minimum: point,
  day_90: point.nullable().describe("Null if the scenario is shorter"),
  end: point,
  path: ownerOnly(z.array(point).optional()),
  first_negative_date: field.isoDate.nullable(),
  first_at_risk_date: field.isoDate.nullable().describe("When the low edge of the 80% band is first below zero"),
  shortfalls: z
    .array(z.object({ account: field.accountName, date: field.isoDate, lowest: field.amount }))
    .describe("Accounts that go below zero, even if the total does not"),
  monthly_savings: field.amount.nullable().describe("Usual income less usual spending; null without a whole month"),
});

const loan = z.object({
  id: field.itemId("liability"),
  prepaid: field.amount.describe("At most what is owed"),
  payment_before: field.amount,
  payment_after: field.amount,
  end_before: field.isoDate,
  end_after: field.isoDate,
  interest_saved: field.amount.describe("Over the rest of the loan"),
  insurance_saved: field.amount,
  penalty: field.amount.nullable().describe("In no balance and no impact. Null is unknown, not zero."),
  penalty_basis: z.enum(PENALTY_BASES).describe("The contract may ask less than a legal_cap"),
  penalty_terms: field.freeText.optional(),
  approximate: z.boolean().describe("The rate may move"),
});

const effect = z.object({
  type: z.enum(CHANGE_TYPES),
  label: field.ownerText.optional(),
  monthly_effect: field.amount.describe("Positive leaves more money"),
  one_off: field.amount.optional(),
  yearly_impact: field.amount,
  category: z
    .object({ id: field.categoryId, usual: field.amount, months: z.int(), low_confidence: z.boolean() })
    .optional()
    .describe("The monthly average that it starts from"),
  loan: loan.optional(),
});

export const output = z.object({
  currency: field.currencyCode,
  days: z.int(),
  accounts: z.array(field.accountName).describe("Whose cash is added up"),
  baseline: run.nullable().describe("The forecast; null if there is not enough data"),
  scenario: run.nullable(),
  end_difference: field.amount.nullable(),
  yearly_impact: field.amount.nullable().describe("Twelve months of each change, and the one-offs within a year"),
  changes: z.array(effect),
  warnings: warningList,
});
