import { z } from "zod";
import { rule } from "../../../base/messages/issues.ts";
import * as field from "../../fields.ts";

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
