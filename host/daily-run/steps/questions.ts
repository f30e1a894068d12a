import { done, skipped } from "../../../shared/actions/daily-run/step.ts";
import { appending, requireQuestions } from "../../../shared/analysis/questions/edits.ts";
import { newQuestions } from "../../../shared/analysis/questions/generate.ts";
import { plural } from "../../../shared/base/text/words.ts";
import { QUESTIONS_FILE } from "../../../shared/home/memory/questions-view.ts";
import type { HostStep } from "../host-step.ts";

/** Adds the questions that the data raises and that were never asked. */
export const questionStep: HostStep = {
  name: "questions",
  title: "Open questions",
  async run(services, { attended, isFirstDay }) {
    const view = await services.view();
    if (!view.config.schedule.questions) return skipped("Turned off. `schedule.questions` turns it on.");
    if (view.transactions.length === 0) return skipped("Nothing has been imported yet.");
    // A question is never taken back, and on the first day most gaps are about to be filled anyway.
    if (isFirstDay && !attended) return skipped("They start tomorrow, once the household is set up.");
    requireQuestions(view.memory);
    const questions = newQuestions(view);
    if (questions.length === 0) return done("There is nothing new to ask.");
    const edits = [{ file: QUESTIONS_FILE, ops: appending(questions) }];
    await services.sidecar.changeMemory({ source: "schedule", edits });
    return done(`Added ${plural(questions.length, "question")}.`);
  },
};
