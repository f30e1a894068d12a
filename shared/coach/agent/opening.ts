import { pseudonymsIn } from "../../privacy/pseudonym-forms.ts";
import { invoke } from "../../tools/invoke.ts";
import { newSession, type Session } from "../../tools/session.ts";
import { shieldOf } from "../../tools/shield.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { Job, JobRequest } from "./job.ts";
import { framing, openingMessage } from "./prompt.ts";

/** A job's first message, checked by the guard, with the results of the tools that its brief calls beforehand. */
export async function openingOf(
  services: Services,
  view: HouseholdView,
  job: JobRequest & Pick<Job, "earlier">,
  session: Session,
): Promise<string> {
  const { redactor, guard } = await shieldOf(services.db, view);
  // A name may have been declared since an earlier question was asked, so the questions are scrubbed again.
  // The answers are the model's own words and go back as they are: a change in them would confirm a guess.
  const earlier = [];
  for (const { question, answer } of job.earlier)
    earlier.push({ question: await redactor.sendable(services.db, question), answer });
  await guard.checkQuestions([job.question, ...earlier.map(({ question }) => question)]);

  const results = [];
  for (const { tool, args } of job.brief?.lookups ?? []) {
    const result = await invoke(services, tool, args, { audience: "model", session });
    results.push(`The result of ${tool} ${JSON.stringify(args)}:\n${JSON.stringify(result)}`);
  }
  return [openingMessage({ ...job, earlier }, view.today), ...results].join("\n\n");
}

/** Whether a question's hidden name is also a month, such as May. Only the owner may be told: it reveals the name. */
export async function hidesMonth(services: Services, view: HouseholdView, question: string): Promise<boolean> {
  const { meanings } = (await shieldOf(services.db, view)).redactor;
  // The finder's word lists are slow to load, and most commands that import this file ask no question.
  const { isMonth } = await import("../../privacy/finding/public-words.ts");
  return pseudonymsIn(question).some((found) => isMonth(meanings.of(found)?.words ?? ""));
}

/** Exactly what a job would send first, from the code that sends it. No model is called. */
export async function dryRun(services: Services, request: JobRequest, earlier: Job["earlier"] = []) {
  const view = await services.view();
  const question = await (await shieldOf(services.db, view)).redactor.sendable(services.db, request.question);
  const message = await openingOf(services, view, { ...request, question, earlier }, newSession());
  return { backend: view.config.coach.backend, ...framing(view.config, request.brief), message };
}
