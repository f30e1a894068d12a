import { z } from "zod";
import { rule } from "../../../base/messages/issues.ts";
import {
  category,
  date,
  group,
  howManyOf,
  inOrder,
  listOf,
  positive,
  size,
  slug,
  text,
  unknownAllowed,
} from "./parts.ts";

/** The limits that a budget had before today's. */
export const earlierLimits = z
  .array(
    z.strictObject({
      until: text.regex(/^\d{4}-(0[1-9]|1[0-2])$/, rule("check.memory_month")).describe("Its last month"),
      monthly: positive,
    }),
  )
  .refine((limits) => limits.every(({ until }, index) => until > (limits[index - 1]?.until ?? "")), {
    error: rule("check.earlier_limits"),
  });

const budget = z
  .strictObject({
    id: slug,
    monthly: positive,
    ...unknownAllowed({
      category,
      group,
      rollover: z.boolean(),
      start: date,
      owner: text,
      account: text,
      note: text,
      earlier: earlierLimits,
    }),
  })
  .superRefine(howManyOf(["category", "group"], 1, 1))
  .refine(({ rollover, start }) => !rollover || start != null, {
    path: ["rollover"],
    error: rule("check.rollover_start"),
  });

const goal = z
  .strictObject({
    id: slug,
    target_amount: positive,
    ...unknownAllowed({
      title: text,
      target_date: date,
      asset: slug,
      account: text,
      tag: slug,
      monthly_contribution: size,
      baseline: size,
      start: date,
      note: text,
    }),
  })
  .superRefine(howManyOf(["asset", "account", "tag"], 1, 1))
  .superRefine(inOrder("start", "target_date"));

const event = z
  .strictObject({
    id: slug,
    ...unknownAllowed({
      title: text,
      start: date,
      end: date,
      budget: size,
      status: z.enum(["planned", "ongoing", "done"]),
      note: text,
    }),
  })
  .superRefine(inOrder("start", "end"));

export const budgetsSchema = z.strictObject({ budgets: listOf(budget) });
export const goalsSchema = z.strictObject({ goals: listOf(goal) });
export const eventsSchema = z.strictObject({ events: listOf(event) });

export type Budget = z.infer<typeof budget>;
export type Goal = z.infer<typeof goal>;
export type LifeEvent = z.infer<typeof event>;
