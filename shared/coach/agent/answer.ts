import { UserError, userError } from "../../base/errors/user-error.ts";
import type { Reply } from "../../home/ports/model-turns.ts";
import { inertMarkdown } from "../../privacy/inert.ts";
import { type Figure, flaggedIn, traceFigures } from "../../tools/tracing/number-check.ts";
import { repairMessage } from "../../tools/tracing/repair.ts";
import { numbersIn, type Written } from "../../tools/tracing/written.ts";
import { readsAsInvestmentAdvice } from "./advice-check.ts";
import { type Answer, type Emit, type JobEvent, notify } from "./events.ts";
import type { Job } from "./job.ts";
import { type Run, runLoop } from "./loop.ts";

/** A checked answer, and what cut it off, if anything did. */
export interface Answered {
  answer: Answer;
  stoppedBy?: unknown;
}

/** The model's answer, checked. Figures that cannot be traced get one chance to be put right. */
export async function answerQuestion(run: Run, job: Job, opening: string): Promise<Answered> {
  const { session, emit } = run;
  const { today } = await run.services.view();
  session.given = givenIn(job);
  const trace = (text: string) => traceFigures(text, session, today, job.question);
  const finish = (text: string) => answerOf(run, text, trace(text));

  let written = "";
  const noting: Emit = (type, data) => {
    written = writtenAfter(written, { type, data } as JobEvent);
    emit(type, data);
  };
  try {
    const first = await runLoop({ ...run, emit: noting }, opening);
    // A reply that is refused, or of no use, leaves nothing to keep.
    written = "";
    written = inertMarkdown(usableText(first));
    if (first.stop === "max_tokens") notify(emit, "max_tokens");
    const figures = trace(written);
    const doubts = first.stop === "done" ? figures.filter(({ problem }) => problem) : [];
    const repaired = doubts.length > 0 && (await repair(run, doubts));
    return { answer: repaired ? finish(inertMarkdown(repaired)) : answerOf(run, written, figures) };
  } catch (error) {
    if (written.trim() === "") throw error;
    // The owner has already seen the streamed text, so its figures are checked though the job failed.
    return { answer: finish(written), stoppedBy: error };
  }
}

// What a model says before a look-up, or before its service fails and is tried again, is no part of the answer.
function writtenAfter(written: string, { type, data }: JobEvent): string {
  if (type === "delta") return written + data.text;
  return type === "tool_call" || (type === "notice" && data.code === "retry") ? "" : written;
}

function answerOf({ session, emit }: Run, text: string, figures: Figure[]): Answer {
  const evidence = [...session.refs].filter((ref) => text.includes(ref));
  for (const ref of evidence) if (ref.startsWith("h_")) emit("citation", { ref });
  const investment_advice = readsAsInvestmentAdvice(text);
  if (investment_advice) notify(emit, "investment_advice");

  const { suspicious, proposals } = session;
  return {
    text,
    figures,
    unverified_numbers: flaggedIn(figures),
    evidence,
    suspicious,
    proposals,
    investment_advice,
    ai_generated: true,
  };
}

function usableText({ stop, text }: Reply): string {
  if (stop === "refusal") throw userError("model_declined.answer");
  if (stop === "max_tokens" && text.trim() === "") throw userError("no_answer.token_limit");
  if (stop === "unusable" || text.trim() === "") throw userError("no_answer.unusable");
  return text;
}

// If this round fails, the first answer still stands, with its warning.
async function repair(run: Run, doubts: Figure[]): Promise<string | null> {
  notify(run.emit, "repair");
  try {
    const { stop, text } = await runLoop(run, repairMessage(doubts));
    return stop === "done" && text.trim() !== "" ? text : null;
  } catch (error) {
    if (run.signal.aborted || !(error instanceof UserError)) throw error;
    return null;
  }
}

/** The numbers that the model may repeat: those of the questions, and of earlier answers unless they were flagged. */
function givenIn({ question, earlier }: Job): Written[] {
  const recalled = earlier.flatMap(({ answer, unverified }) =>
    numbersIn(answer).filter(({ text, isProse }) => !isProse && !unverified.includes(text)),
  );
  const asked = [question, ...earlier.map((exchange) => exchange.question)].flatMap((text) => numbersIn(text));
  return [...asked, ...recalled.map((one) => ({ ...one, isRecalled: true }))];
}
