import type { Figure } from "./number-check.ts";
import type { Problem } from "./objections.ts";

const REASONS: Record<Problem, string> = {
  untraced: "no tool returned it",
  wrong_unit: "it is another kind of number (an amount, a percentage or a count)",
  wrong_currency: "it is in another currency",
  wrong_category: "it is not the figure of the category that you name",
  wrong_name: "it is not the figure of the merchant, account or person that you name",
  wrong_month: "it is not the figure of the month or day that you name",
  wrong_measure: "it measures something else than you say",
  wrong_sign: "its sign or direction is the opposite",
};

/** What a model is told about the figures of its answer that failed the check. */
export function repairMessage(figures: readonly Figure[]): string {
  const lines = figures.flatMap(({ text, source, problem }) => {
    const where = source ? ` (see ${source.path} from ${source.tool})` : "";
    return problem ? `- ${text}: ${REASONS[problem]}${where}.` : [];
  });
  return [
    "An automatic check could not confirm these figures of your answer:",
    ...new Set(lines),
    "Correct each, get it from a tool (calculate does arithmetic), or leave it out. Then give the whole answer again, without mentioning this check.",
  ].join("\n");
}
