import { spacedWords } from "../../base/text/words.ts";
import type { Reading } from "../../tools/tracing/readings.ts";
import { numbersIn } from "../../tools/tracing/written.ts";
import type { Expected } from "./question.ts";

// "About 3,460" is a fair way to say 3,457.53, and "about 3,000" is not.
const ROUNDING_ALLOWED = 0.01;

/** Whether an answer states a name, or a figure in any locale's writing, exactly or sensibly rounded. */
export function states(answer: string, expected: Expected): boolean {
  if (typeof expected === "string") return spacedWords(answer).includes(spacedWords(expected));
  return numbersIn(answer)
    .filter(({ isProse, kind }) => !isProse && kind !== "percent")
    .some(({ readings }) => readings.some((reading) => isRoundingOf(expected, reading)));
}

function isRoundingOf(figure: number, { value, step }: Reading): boolean {
  const gap = Math.abs(figure - value);
  // One digit says too little: "3k" fits anything from 2,500 to 3,500.
  if (gap <= step / 2 + 1e-9 && value >= step * 10) return true;
  return gap <= figure * ROUNDING_ALLOWED && [2, 3, 4].some((digits) => Number(figure.toPrecision(digits)) === value);
}
