import { z } from "zod";
import { neverAsked, questionFrom } from "../../analysis/questions/draft.ts";
import { appending, writtenQuestion } from "../../analysis/questions/edits.ts";
import { liabilityDrafts } from "../../analysis/questions/kinds/fill.ts";
import { usageDraft } from "../../analysis/questions/kinds/recurring.ts";
import { recurringOf } from "../../analysis/recurring/recurring.ts";
import { userError } from "../../base/errors/user-error.ts";
import { QUESTIONS_FILE } from "../../home/memory/questions-view.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineTool } from "../define-tool.ts";
import { findingId, itemId, ownWords } from "../fields.ts";
import { proposalResult, proposeForModel } from "../propose.ts";

const custom = z.strictObject({
  question: ownWords(400).describe("Pseudonyms in it become real names for the user"),
  topic: ownWords(60).optional(),
});

export const questionsPropose = defineTool({
  name: "questions_propose",
  title: "Propose questions",
  description:
    "Proposes questions for the household's list, when only they know a fact that you need. It changes nothing: " +
    "a person accepts or rejects it.",
  writes: true,
  input: z.strictObject({
    series: z.array(findingId("rec")).max(20).default([]).describe("Ask how much these subscriptions are used"),
    liabilities: z.array(itemId("liability")).max(20).default([]).describe("Ask for these loans' missing fields"),
    custom: z.array(custom).max(10).default([]).describe("Questions in your own words"),
  }),
  output: proposalResult,
  run(household, args, context) {
    const { memory, today } = household;
    if (memory.problems.some(({ file }) => file === QUESTIONS_FILE)) throw userError("questions_unreadable.proposal");
    const loans = memory.liabilities.filter(({ id }) => args.liabilities.includes(id));
    const drafts = [
      ...args.series.map((id) => usageDraft(household, requireCost(household, id))),
      ...loans.flatMap((loan) => liabilityDrafts(loan)),
    ];
    const questions = [
      ...neverAsked(drafts, memory.questions).map((draft) => questionFrom(household, draft, "coach")),
      // The model's own questions are not checked for duplicates: a refusal would confirm its guess at a name or at a
      // hidden question.
      ...args.custom.map(({ question, topic }) => writtenQuestion({ topic, question }, "coach", today)),
    ];
    if (questions.length === 0) throw userError("nothing_to_ask.proposal");
    const reason = "The coach needs facts that only the household knows.";
    return proposeForModel(context, { file: QUESTIONS_FILE, ops: appending(questions), reason });
  },
});

function requireCost(household: HouseholdView, id: string) {
  const series = recurringOf(household).find((candidate) => candidate.id === id);
  if (series?.direction === "out") return series;
  throw userError("unknown_series.question");
}
