import { z } from "zod";
import { PENALTY_BASES } from "../../../analysis/wealth/loans/penalty.ts";
import * as field from "../../fields.ts";
import { ownerOnly } from "../../owner-only.ts";
import { warningList } from "../../warnings.ts";
import { CHANGE_TYPES } from "./input.ts";

const point = z.object({ date: field.isoDate, balance: field.amount, low: field.amount, high: field.amount });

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
