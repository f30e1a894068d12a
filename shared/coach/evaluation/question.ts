import type { ToolArguments, ToolName, ToolResult } from "../../tools/registry.ts";

/** The demo households are generated as of this day, so that every run asks the same of the same data. */
export const EVALUATION_DAY = "2026-06-18";

/** The calendar year before that day, as a tool takes it. */
export const LAST_YEAR = { date_from: "2025-01-01", date_to: "2025-12-31" };

/** What a right answer states: a figure in major units, or a name. */
export type Expected = number | string;

export type Topic =
  "totals" | "categories" | "merchants" | "comparisons" | "recurring" | "balances" | "forecast" | "budgets" | "loans";

/** A question, with one tool call that settles it. The model is told only the text. */
export interface Question {
  topic: Topic;
  text: string;
  tool: ToolName;
  args: object;
  answerIn(result: unknown): Expected;
}

/** Defines a question. `pick` finds its answer in the tool's result. */
export function question<Name extends ToolName>(
  topic: Topic,
  text: string,
  [tool, args]: [Name, ToolArguments<Name>],
  pick: (result: ToolResult<Name>) => Expected | null | undefined,
): Question {
  const answerIn = (result: unknown) => {
    const answer = pick(result as ToolResult<Name>);
    if (!answer) throw new Error(`The demo household has no answer to: ${text}`);
    // A cost is as rightly told with a minus sign as without.
    return typeof answer === "number" ? Math.abs(answer) : answer;
  };
  return { topic, text, tool, args: args as object, answerIn };
}

/** Defines a question whose answer is the `total` of `query_totals`. */
export function askTotal(topic: Topic, text: string, args: ToolArguments<"query_totals">): Question {
  return question(topic, text, ["query_totals", args], ({ total }) => total);
}
