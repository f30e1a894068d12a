import { done, skipped } from "../../../shared/actions/daily-run/step.ts";
import { appending, requireQuestions } from "../../../shared/analysis/questions/edits.ts";
import { newQuestions } from "../../../shared/analysis/questions/generate.ts";
import { message } from "../../../shared/base/messages/message.ts";
import { QUESTIONS_FILE } from "../../../shared/home/memory/questions-view.ts";
import type { HostStep } from "../host-step.ts";

/** Adds the questions that the data raises and that were never asked. */
export const questionStep: HostStep = {
  name: "questions",
  title: message("step.questions"),
  async run(services, { attended, isFirstDay }) {
    const view = await services.view();
    if (!view.config.schedule.questions) return skipped(message("step.off", { setting: "schedule.questions" }));
    if (view.transactions.length === 0) return skipped(message("step.questions.no_data"));
    // A question is never taken back, and on the first day most gaps are about to be filled anyway.
    if (isFirstDay && !attended) return skipped(message("step.questions.tomorrow"));
    requireQuestions(view.memory);
    const questions = newQuestions(view);
    const edits = [{ file: QUESTIONS_FILE, ops: appending(questions) }];
    if (questions.length > 0) await services.sidecar.changeMemory({ source: "schedule", edits });
    return done(message("step.questions.added", { added: questions.length }));
  },
};
