import { spacedWords } from "../../base/text/words.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { type Draft, kindOfQuestion, neverAsked, questionFrom } from "./draft.ts";
import { fillDrafts } from "./kinds/fill.ts";
import { accountDrafts, birthDrafts, householdDrafts } from "./kinds/household.ts";
import { heldBackDrafts, largeDrafts, merchantDrafts } from "./kinds/payments.ts";
import { recurringDrafts } from "./kinds/recurring.ts";
import { staleDrafts } from "./kinds/stale.ts";

const GENERATORS = [
  merchantDrafts,
  heldBackDrafts,
  largeDrafts,
  recurringDrafts,
  fillDrafts,
  staleDrafts,
  accountDrafts,
  householdDrafts,
  birthDrafts,
];

/** A draft for every question that the transactions and the memory raise today, asked before or not. */
export function draftsOf(view: HouseholdView): Draft[] {
  return GENERATORS.flatMap((generate) => generate(view));
}

/** The questions that are worth asking and were never asked, the most money first. */
export function newQuestions(view: HouseholdView): Question[] {
  const { questions } = view.memory;
  const written = questions
    .filter((question) => !kindOfQuestion(question))
    .map(({ question, context, evidence }) =>
      spacedWords([question, context, ...Object.values(evidence ?? {})].join(" ")),
    );
  const isWrittenAbout = ({ evidence: { merchant } }: Draft) =>
    typeof merchant === "string" && written.some((text) => text.includes(spacedWords(merchant)));
  return neverAsked(draftsOf(view), questions)
    .filter((draft) => !isWrittenAbout(draft))
    .map((draft) => questionFrom(view, draft, "generated"))
    .sort(byStake);
}

/** Orders questions by the money that hangs on them, most first. */
export function byStake(a: Question, b: Question): number {
  return (b.stake ?? 0) - (a.stake ?? 0);
}
