import { z } from "zod";
import { UserError } from "../../base/errors/user-error.ts";
import { instructionsOf, skillDetails, skillNamed } from "../../tools/skills/brief.ts";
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
  if (!data)
    throw new UserError(
      "bad_arguments",
      `${error.issues[0]?.path.join(".") || "The request"}: ${error.issues[0]?.message}.`,
    );
  const { question, conversation, skill: id, ...details } = data;
  if (id === undefined) {
    if (question === "") throw new UserError("bad_arguments", "Ask a question, or name a skill.");
    if (Object.values(details).some(Boolean))
      throw new UserError("bad_arguments", "A month, year or country goes with a skill.");
    return { question, conversation };
  }

  const skill = skillNamed(id);
  if (skill.needsSearch)
    throw new UserError(
      "needs_search",
      `${id} searches the web, which the coach cannot. Use it from an MCP client that can.`,
    );
  const { title, effort } = skill;
  const tools = ["coverage", "calculate", ...skill.tools];
  return {
    question,
    conversation,
    brief: { id, kind: "review", title, effort, tools, instructions: instructionsOf(skill, details) },
  };
}
