import { z } from "zod";
import {
  answering,
  appending,
  dismissing,
  reopening,
  requireQuestion,
  requireQuestions,
} from "../../analysis/questions/edits.ts";
import { byStake, newQuestions } from "../../analysis/questions/generate.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Operation } from "../../home/memory/change.ts";
import { QUESTIONS_FILE, statusOf } from "../../home/memory/questions-view.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";
import { type ActionContext, defineAction } from "../define-action.ts";

const id = z.string().max(200);

export const questionActions = {
  read_questions: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const questions = requireQuestions((await services.view()).memory).toSorted(byStake);
      return questions.map((question) => ({ ...question, status: statusOf(question) }));
    },
  }),

  answer_question: defineAction({
    input: z.strictObject({ id, answer: z.string().trim().min(1, "Write your answer").max(4000) }),
    run: ({ id, answer }, context) => edit(context, id, (question, today) => answering(question, answer, today)),
  }),

  dismiss_question: defineAction({
    input: z.strictObject({ id }),
    run: ({ id }, context) => edit(context, id, (question) => dismissing(question)),
  }),

  reopen_question: defineAction({
    input: z.strictObject({ id }),
    run: ({ id }, context) => edit(context, id, reopening),
  }),

  generate_questions: defineAction({
    input: z.strictObject({}),
    async run(_, context) {
      const view = await context.services.view();
      requireQuestions(view.memory);
      const questions = newQuestions(view);
      await write(context, appending(questions));
      return { added: questions.length };
    },
  }),
};

async function edit(context: ActionContext, id: string, plan: (question: Question, today: IsoDate) => Operation[]) {
  const { memory, today } = await context.services.view();
  await write(context, plan(requireQuestion(memory, id), today));
}

async function write({ services, actor }: ActionContext, ops: Operation[]): Promise<void> {
  if (ops.length > 0) await services.sidecar.changeMemory({ source: actor, edits: [{ file: QUESTIONS_FILE, ops }] });
}
