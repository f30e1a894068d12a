import { z } from "zod";
import { userError } from "../../base/errors/user-error.ts";
import { instructionsOf, refusalOf, skillDetails, skillNamed } from "../../tools/skills/brief.ts";
import type { JobRequest } from "./job.ts";

export const LONGEST_QUESTION = 4000;

/** What the owner sends to ask the coach. */
export const askSchema = z.strictObject({
  question: z.string().trim().max(LONGEST_QUESTION).default(""),
  conversation: z.string().max(40).optional().describe("To follow up: an earlier job's id, or last"),
  skill: z.string().max(40).optional().describe("With a skill, the question is optional"),
  ...skillDetails.shape,
});

/** The job that the owner asks for. Its question still holds real names. */
export function requestOf(body: unknown): JobRequest {
  const { data, error } = askSchema.safeParse(body);
  if (!data) throw refusalOf(error);
  const { question, conversation, skill: id, ...details } = data;
  if (id === undefined) {
    if (question === "") throw userError("bad_arguments.coach_no_question");
    if (Object.values(details).some(Boolean)) throw userError("bad_arguments.coach_details_alone");
    return { question, conversation };
  }

  const skill = skillNamed(id);
  if (skill.needsSearch) throw userError("needs_search.skill", { skill: id });
  const { title, effort } = skill;
  const tools = ["coverage", "calculate", ...skill.tools];
  return {
    question,
    conversation,
    brief: { id, kind: "review", title, effort, tools, instructions: instructionsOf(skill, details) },
  };
}
