import { z } from "zod";
import {
  answering,
  appending,
  dismissing,
  reopening,
  requireQuestion,
  requireQuestions,
  writtenQuestion,
} from "../../analysis/questions/edits.ts";
import { newQuestions } from "../../analysis/questions/generate.ts";
import { parseDetails, typedDetails } from "../../analysis/questions/typed-details.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Operation } from "../../home/memory/change.ts";
import { parseMemory } from "../../home/memory/memory.ts";
import { describeProblem } from "../../home/memory/problems.ts";
import { QUESTIONS_FILE } from "../../home/memory/questions-view.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";
import { type ActionContext, defineAction } from "../define-action.ts";
import { editFile } from "../edit-file.ts";

const id = z.string().max(200).describe("The question's id");

export const questionActions = {
  answer_question: defineAction({
    input: z.strictObject({ id, answer: z.string().max(4000) }),
    run: ({ id, answer }, context) => edit(context, id, (question, today) => answering(question, answer, today)),
  }),

  dismiss_question: defineAction({
    input: z.strictObject({ id, reason: z.string().optional().describe("Why, kept in its note") }),
    run: ({ id, reason }, context) => edit(context, id, (question) => dismissing(question, reason)),
  }),

  reopen_question: defineAction({
    input: z.strictObject({ id }),
    run: ({ id }, context) => edit(context, id, reopening),
  }),

  add_question: defineAction({
    terminalOnly: true,
    input: typedDetails.extend({ text: z.string() }),
    async run({ text, ...details }, context) {
      const { today } = await loadSettings(context.services);
      const question = writtenQuestion({ question: text, ...parseDetails(details) }, "manual", today);
      await write(context, appending([question]));
      return question;
    },
  }),

  /** `problems` are those of the files that could not be looked at. */
  generate_questions: defineAction({
    input: z.strictObject({ dry_run: z.boolean().optional().describe("Show them and change nothing") }),
    async run({ dry_run }, context) {
      const view = await context.services.view();
      requireQuestions(view.memory);
      const questions = newQuestions(view);
      if (!dry_run) await write(context, appending(questions));
      return { questions, problems: view.memory.problems.map(describeProblem) };
    },
  }),
};

// Applies some operations to one question, and gives the question as it is afterwards.
async function edit(context: ActionContext, id: string, plan: (question: Question, today: IsoDate) => Operation[]) {
  const { services } = context;
  const read = async () => requireQuestion(parseMemory((await services.sidecar.readHome()).memory), id);
  await write(context, plan(await read(), (await loadSettings(services)).today));
  return read();
}

function write(context: ActionContext, ops: Operation[]) {
  return editFile({ ...context, editing: { ...context.editing, dropComments: false } }, QUESTIONS_FILE, ops);
}
