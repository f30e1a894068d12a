import { z } from "zod";
import { userError } from "../../base/errors/user-error.ts";
import { isEditable } from "../../home/memory/files.ts";
import { parsePath } from "../../home/memory/paths.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";

/** What may go with a question, as the user types it. */
export const typedDetails = z
  .strictObject({
    topic: z.string().describe("Its heading in the view"),
    target: z.string().describe("Where the answer belongs, as file or file:field"),
    stake: z.string().describe("The money that hangs on the answer"),
    evidence: z.array(z.string()).describe("Facts that go with it, each as key=value"),
  })
  .partial();

// Anything else stays text, so that 007 and long references keep their digits.
const NUMBER = /^-?(?:0|[1-9]\d{0,11})(?:\.\d{1,3})?$/;

/** The fields of a question from what the user typed. */
export function parseDetails({ topic, target, stake, evidence }: z.infer<typeof typedDetails>): Partial<Question> {
  return {
    topic,
    evidence: evidence && Object.fromEntries(evidence.map(parseFact)),
    suggested_target: target === undefined ? undefined : parseTarget(target),
    stake: stake === undefined ? undefined : parseStake(stake),
  };
}

function parseFact(fact: string): [string, string | number] {
  const [, key, value = ""] = /^([^=]+)=(.*)$/s.exec(fact) ?? [];
  if (key === undefined) throw userError("bad_arguments.question_evidence", { fact });
  return [key, NUMBER.test(value) ? Number(value) : value];
}

function parseTarget(target: string): Question["suggested_target"] {
  const [, file = "", field] = /^([^:]*)(?::(.*))?$/s.exec(target) ?? [];
  if (!isEditable(file)) throw userError("bad_arguments.question_target", { file });
  return parsePath(field ?? "").length > 0 ? { file, field } : { file };
}

function parseStake(stake: string): number {
  if (!NUMBER.test(stake)) throw userError("bad_arguments.question_stake", { stake });
  return Math.abs(Number(stake));
}
