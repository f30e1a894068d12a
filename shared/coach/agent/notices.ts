import type { Emit } from "./events.ts";

export const NOTICES = {
  cancelled: "The question was cancelled.",
  timeout: "The model ran out of time. Ask again, or raise coach.timeout_seconds.",
  max_tokens: "The answer was cut short. Raise coach.max_tokens for longer ones.",
  tool_budget: "The coach used all its tool calls (coach.max_tool_calls) and answers with what it has.",
  suspicious_text: "Some text in your bank data reads like an instruction to the model. Read this answer with care.",
  investment_advice: "This answer mentions investment products. It is not investment advice: ask a licensed adviser.",
  month_as_name:
    "A month in your question was read as somebody's name, and hidden. If you meant the month, ask again with its year.",
  // After these, the text streamed so far is superseded.
  gave_way: "A question goes first. The digest starts again after it.",
  retry: "The model's service failed for a moment, so the coach is trying again.",
  repair: "Some figures could not be traced to a tool, so the coach is checking them.",
};

/** Tells the reader something about the job that is not part of the answer. */
export function notify(emit: Emit, code: keyof typeof NOTICES): void {
  emit("notice", { code, message: NOTICES[code] });
}
