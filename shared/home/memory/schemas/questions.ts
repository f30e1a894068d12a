import { z } from "zod";
import { rule } from "../../../base/messages/issues.ts";
import { date, listOf, size, slug, text, unknownAllowed } from "./parts.ts";

const question = z
  .strictObject({
    id: slug,
    question: text.min(1),
    ...unknownAllowed({
      status: z.enum(["open", "answered", "dismissed"]).describe("open if unset"),
      topic: text,
      context: text,
      evidence: z.record(text, z.union([text, z.number(), z.boolean(), z.null()])),
      suggested_target: z.strictObject({ file: text, field: text.nullish() }),
      stake: size.describe("The money that hangs on the answer"),
      key: text.describe("A generated question with this key is never asked again"),
      origin: z.enum(["manual", "generated", "migrated", "coach"]),
      created: date,
      answered: date,
      answer: text,
      note: text,
      source_text: text.describe("The line that it was migrated from"),
    }),
  })
  .refine(({ status, answer }) => answer == null || status === "answered", {
    path: ["answer"],
    error: rule("check.answer_status"),
  });

export const questionsSchema = z.strictObject({ questions: listOf(question) });

export type Question = z.infer<typeof question>;
