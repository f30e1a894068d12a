import { z } from "zod";
import { isTimeZone } from "../../../base/dates/dates.ts";
import { rule } from "../../../base/messages/issues.ts";
import {
  category,
  country,
  currency,
  group,
  howManyOf,
  inOrder,
  listOf,
  pattern,
  percent,
  positive,
  size,
  slug,
  text,
  unknownAllowed,
  year,
} from "./parts.ts";
import { schoolLevel, taxSchema } from "./tax.ts";

const rhythm = z.enum(["weekly", "monthly"]);
const names = z.array(text.min(1));

const member = z.strictObject({
  id: slug.refine((id) => id !== "joint", rule("check.member_joint")),
  name: text.min(1),
  role: z.enum(["adult", "child"]),
  ...unknownAllowed({
    birth_year: year,
    school_level: schoolLevel,
    aliases: names.describe("Other spellings, as banks write them"),
    pocket_money: z.strictObject({ amount: positive, period: rhythm, day: z.int().min(1).max(31).nullish() }),
  }),
});

const attributionMatch = unknownAllowed({
  account: text,
  card_last4: z.string(rule("check.card_digits")).regex(/^\d{4}$/),
  merchant_key: pattern,
  description: pattern,
  direction: z.enum(["in", "out"]),
  amount_min: size,
  amount_max: size,
});

const attributionRule = z.strictObject({
  id: slug,
  member: text,
  match: z
    .strictObject(attributionMatch)
    .superRefine(howManyOf(Object.keys(attributionMatch), 1))
    .superRefine(inOrder("amount_min", "amount_max")),
  note: text.nullish(),
});

const kidBudget = z
  .strictObject({
    id: slug,
    member: text,
    period: rhythm,
    limit: positive,
    ...unknownAllowed({ category, group, note: text }),
  })
  .superRefine(howManyOf(["category", "group"], 0, 1));

const allocationMatch = unknownAllowed({ category, group, tag: text, merchant_key: pattern, account: text });

const allocation = z
  .strictObject({
    id: slug,
    match: z.strictObject(allocationMatch).superRefine(howManyOf(Object.keys(allocationMatch), 1)),
    ...unknownAllowed({
      title: text,
      method: z.enum(["equal", "income", "custom"]),
      among: z.array(text).describe("Members' ids; all adults if unset"),
      shares: z.record(text, percent).describe("Percent by member's id, for the custom method"),
    }),
  })
  .refine(
    ({ method, shares }) =>
      method !== "custom" || Math.abs(Object.values(shares ?? {}).reduce((a, b) => a + b, 0) - 100) < 1e-6,
    {
      path: ["shares"],
      error: rule("check.custom_shares"),
    },
  );

// Unknown keys are errors: a misspelt `aliases` would otherwise leave a name unhidden.
export const householdSchema = z.strictObject({
  members: listOf(member),
  ...unknownAllowed({
    country,
    currency,
    timezone: z.string().refine(isTimeZone, rule("check.memory_time_zone")),
    employers: names,
    places: names,
    schools: names,
    tax: taxSchema,
    contact: z
      .strictObject(unknownAllowed({ address: text, email: text, phone: text }))
      .describe("For letters. No model ever sees it."),
  }),
  attribution: listOf(attributionRule),
  kid_budgets: listOf(kidBudget),
  allocations: listOf(allocation),
});

/** Who the household is: the content of `household.yaml`. */
export type HouseholdFile = z.infer<typeof householdSchema>;
export type Member = z.infer<typeof member>;
