import { z } from "zod";
import { NAME_GROUPINGS, SORTS } from "../../../analysis/totals/by-name.ts";
import { MEASURES } from "../../../analysis/totals/figures.ts";
import { TIME_GROUPINGS } from "../../../analysis/totals/spans.ts";
import { FLOWS } from "../../../view/household/entries.ts";
import { periodArguments, periodField, scopeArguments } from "../../arguments.ts";
import * as field from "../../fields.ts";
import { reportFields } from "../../parts/history-results.ts";
import { searchArguments } from "../../parts/search-arguments.ts";

const { amount } = field;
const flow = z.enum([...FLOWS, "all"]);
const grouping = z.enum([...NAME_GROUPINGS, ...TIME_GROUPINGS]);

export const input = z.strictObject({
  group_by: grouping.optional(),
  measure: z.enum(MEASURES).default("sum").describe("The figure to rank and compare; average is per transaction"),
  flow: flow.optional().describe("Spending by default; income for an income category; all for transfers or money in"),
  ...periodArguments,
  compare: z.enum(["previous", "last_year"]).optional().describe("The period before, or the same one a year earlier"),
  compare_from: field.isoDate.optional().describe("The first day of another period to compare with"),
  compare_to: field.isoDate.optional().describe("Its last day"),
  ...scopeArguments,
  ...searchArguments,
  sort: z.enum(SORTS).default("largest").describe("Weeks, months and pay cycles are always in order of time"),
  limit: z.int().min(1).max(60).default(25).describe("How many groups; the others share one line"),
});

const figures = { total: amount, count: z.int(), average: amount.nullable() };

const compared = z
  .object({
    ...figures,
    difference: amount.nullish(),
    count_difference: z.int().nullish(),
    change_pct: z.number().nullable(),
  })
  .optional();

const line = { ...figures, share_pct: z.number().nullish(), compared };

const group = z.object({
  category: field.categoryId.optional(),
  group: field.categoryGroup.optional(),
  merchant: field.merchantName.optional(),
  account: field.accountName.optional(),
  member: field.memberId.nullish().describe("Null for nobody's"),
  tag: field.tagName.nullish().describe("Null for no tag"),
  period: periodField.optional(),
  complete: z.boolean().optional().describe("Whole, over and covered by statements"),
  ...line,
});

const summary = {
  currency: field.currencyCode,
  total: amount.nullable().describe("Booked and net of refunds; null if no statement covers the period"),
  count: z.int().nullable().describe("Transactions; a split is one"),
  average: amount.nullable(),
  compared: compared.describe("The comparison's figures, and the measure's change since"),
  groups: z.array(group).optional(),
  rest: z.object({ groups: z.int(), ...line }).optional(),
  complete_periods: z
    .object({ count: z.int(), average_total: amount })
    .nullish()
    .describe("The average complete week, month or pay cycle"),
  gaps: z.array(periodField).optional().describe("With no statement: unknown, not zero"),
  pending_total: amount,
  not_counted: z
    .array(z.object({ flow: z.enum(FLOWS), total: amount, count: z.int() }))
    .describe("What the search filters match in other flows"),
};

export const output = z.object({
  period: periodField,
  compared_period: periodField.optional(),
  flow,
  measure: z.enum(MEASURES),
  group_by: grouping.optional(),
  ...reportFields(summary),
});
