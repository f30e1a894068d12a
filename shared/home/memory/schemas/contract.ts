import { z } from "zod";
import { rule } from "../../../base/messages/issues.ts";
import { amountMatch, count, date, inOrder, pattern, size, slug, text, unknownAllowed } from "./parts.ts";

export const CONTRACT_KINDS = [
  "energy",
  "water",
  "telecom",
  "insurance_home",
  "insurance_car",
  "insurance_health",
  "insurance_other",
  "health",
  "streaming",
  "software",
  "membership",
  "other",
] as const;

/** Contracts that have cancellation rules of their own. An add-on is insurance sold with a product or a service. */
export const SPECIAL_KINDS = ["insurance_borrower", "insurance_life", "insurance_addon", "pay_tv"] as const;

export const BILLING_PERIODS = ["monthly", "bimonthly", "quarterly", "yearly"] as const;
export const USAGE_FREQUENCIES = ["daily", "weekly", "monthly", "rarely", "never", "unknown"] as const;

const usage = z.looseObject(unknownAllowed({ frequency: z.enum(USAGE_FREQUENCIES), last_used: date, note: text }));

const cancellation = z.looseObject(
  unknownAllowed({
    method: text,
    legal_basis: text,
    kind: z.enum(SPECIAL_KINDS).describe("When the contract's kind is too broad for the law"),
    exit_fee: size,
    subsidised_device: z.boolean(),
    sold_at_distance: z.boolean(),
    employer_plan: z.boolean().describe("An employer makes it compulsory"),
    reminder_sent: z.union([date, z.literal("never")]).describe("When the last renewal reminder was sent"),
  }),
);

export const contractSchema = z
  .looseObject({
    id: slug,
    ...unknownAllowed({
      provider: text,
      kind: z.enum(CONTRACT_KINDS),
      holder: text,
      merchant_match: pattern,
      amount_match: amountMatch,
      start_date: date,
      renewal: date,
      commitment_end: date,
      notice_period_days: count,
      billing: z.looseObject(unknownAllowed({ amount: size, period: z.enum(BILLING_PERIODS) })),
      cancellation,
      contract_number: z.string(rule("check.contract_number")).describe("For letters. No model ever sees it."),
      usage: z.union([usage, text]),
      keep: z.union([z.boolean(), z.literal("review")]),
      documents: z.array(text),
      notes: text,
    }),
  })
  .superRefine(inOrder("start_date", "commitment_end"));

/** A subscription, policy or supply contract: one file of `contracts/`. */
export type Contract = z.infer<typeof contractSchema>;
