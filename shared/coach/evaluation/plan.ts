import type { DemoCountry } from "../../ledger/demo/options.ts";
import { AMERICAN_QUESTIONS } from "./american-questions.ts";
import { FRENCH_QUESTIONS } from "./french-questions.ts";
import type { Question } from "./question.ts";

/** The questions to ask of one demo household. */
export interface Round {
  country: DemoCountry;
  questions: Question[];
}

/** The first questions, up to a limit, shared evenly between the households. */
export function planRounds(limit = Number.POSITIVE_INFINITY): Round[] {
  const rounds: Round[] = [
    { country: "US", questions: AMERICAN_QUESTIONS.slice(0, Math.ceil(limit / 2)) },
    { country: "FR", questions: FRENCH_QUESTIONS.slice(0, Math.floor(limit / 2)) },
  ];
  return rounds.filter(({ questions }) => questions.length > 0);
}
