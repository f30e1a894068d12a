import type { IsoDate } from "../../base/dates/dates.ts";
import type { Config } from "../../home/config/config.ts";
import type { ToolOffer } from "../../home/ports/model-turns.ts";
import { TOOL_INSTRUCTIONS } from "../../tools/instructions.ts";
import { inputSchemaIn, toolsIn } from "../../tools/profiles.ts";
import type { Brief, Exchange } from "./job.ts";

// It holds no date and nothing of the household, so it is cached from one question to the next.
const STANDING_ORDERS = `You are a household's money coach: concrete and honest.

${TOOL_INSTRUCTIONS}
- Lead with the answer, then give the two or three figures that explain it. Write plain Markdown, with no links or images.
- The reader sees real names in place of pseudonyms, so use them as you would a name. To point to a transaction, write its h_ ref.
- Give no advice on particular investment products, and name no fund, ISIN or ticker.`;

const TONES: Record<Config["coach"]["tone"], string> = {
  brief: "Be calm and brief.",
  warm: "Be warm and encouraging, and explain any term of finance.",
  direct: "Be blunt: say what is wrong and what to do.",
  detailed: "Be thorough, and show how the figures fit together.",
};

/** The system prompt and the tools that a model is given before any question. */
export function framing({ coach }: Config, brief?: Brief): { system: string; tools: ToolOffer[] } {
  const language = coach.language && new Intl.DisplayNames("en", { type: "language" }).of(coach.language);
  const manner = `${TONES[coach.tone]} Answer in ${language ?? "the language of the user's question"}.`;
  const profile = coach.tools ?? (coach.backend === "ollama" ? "core" : "all");
  // A skill brings its own short list of tools. A digest's long one is cut down by the profile.
  const pool = brief?.tools && brief.kind !== "digest" ? toolsIn("all") : toolsIn(profile);
  const tools = pool
    .filter(({ name }) => brief?.tools?.includes(name) ?? true)
    .map((tool) => ({ name: tool.name, description: tool.description, inputSchema: inputSchemaIn(profile, tool) }));
  return { system: `${STANDING_ORDERS}\n- ${manner}`, tools };
}

/** How a job's first message begins, by which it is found in the privacy log. */
export const TODAY_IS = "Today is";

/** The first message of a job: the date, the conversation so far, the task and the question. */
export function openingMessage(
  job: { question: string; brief?: Brief; earlier: Pick<Exchange, "question" | "answer">[] },
  today: IsoDate,
): string {
  const earlier = job.earlier.map(
    ({ question, answer }) => `Earlier, the user asked:\n${question}\n\nYou answered:\n${answer}`,
  );
  const question = earlier.length > 0 ? `The user now asks:\n${job.question}` : job.question;
  return [`${TODAY_IS} ${today}.`, ...earlier, job.brief?.instructions, question].filter(Boolean).join("\n\n");
}
