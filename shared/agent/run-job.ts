import { digestFigures, MODEL_HEADING } from "../digests/figures.ts";
import { markDigested, whyNotDue } from "../digests/schedule.ts";
import { causesOf, UserError } from "../errors/user-error.ts";
import type { Services } from "../household/load.ts";
import { storeInsight } from "../insights/insights.ts";
import { withReceipts } from "../tracing/receipts/write.ts";
import { consult, type Outcome, type Work } from "./consult.ts";
import { type Emit, type Ending, plainAnswer } from "./events.ts";
import type { Job } from "./job.ts";
import { notify } from "./notices.ts";
import { typedFor } from "./typed-questions.ts";

// An alarm, which carries the job, may run for fifteen minutes.
const LONGEST_JOB_SECONDS = 840;

/** Runs a job to its end and reports through events. It never throws; the caller emits `done` with its result. */
export async function runJob(services: Services, job: Job, cancel: AbortSignal, emit: Emit): Promise<Ending> {
  let deadline: AbortSignal | undefined;
  try {
    const view = await services.view();
    const seconds = Math.min(LONGEST_JOB_SECONDS, view.config.coach.timeout_seconds * (job.brief?.effort ?? 1));
    deadline = AbortSignal.timeout(seconds * 1000);
    const work = { services, view, job, emit, signal: AbortSignal.any([cancel, deadline]) };
    const outcome = job.digest ? await writeDigest(work, job.digest, cancel) : await consult(work);
    await keep(work, outcome);
    if (outcome.stoppedBy) throw outcome.stoppedBy;
    return "answered";
  } catch (error) {
    return reportStop(error, cancel.aborted, deadline?.aborted ?? false, emit);
  }
}

// The figures come first and need no model. A model, if there is one and it works, adds its comment.
async function writeDigest(
  work: Work,
  { kind, force }: NonNullable<Job["digest"]>,
  cancel: AbortSignal,
): Promise<Outcome> {
  const { services, view, emit } = work;
  // Asked here, inside the one slot, so that two triggers at once cannot both find it due.
  const reason = force ? null : await whyNotDue(services.db, view, kind);
  if (reason) throw new UserError("not_due", `${reason} Add --force to make one anyway.`);
  const figures = await digestFigures(services, kind, view.today);
  emit("delta", { text: `${figures}\n\n` });
  if (view.config.coach.backend === "none") return { answer: plainAnswer(figures) };
  try {
    const { answer, ...written } = await consult(work);
    if (written.stoppedBy && !cancel.aborted) throw written.stoppedBy;
    const head = `${figures}\n\n${MODEL_HEADING}\n\n`;
    const moved = answer.figures.map((one) => ({ ...one, start: one.start + head.length, end: one.end + head.length }));
    return { ...written, answer: { ...answer, text: head + answer.text, figures: moved } };
  } catch (error) {
    if (cancel.aborted) throw error;
    emit("notice", {
      code: "figures_only",
      message: `The model added nothing to this digest. ${safeFault(error).message}`,
    });
    return { answer: plainAnswer(figures) };
  }
}

async function keep(
  { services, view, job, emit }: Work,
  { answer, backend, session, stoppedBy }: Outcome,
): Promise<void> {
  const { question, brief, digest } = job;
  // Marked first: a crash between the two loses one digest, and never makes two.
  if (digest && !stoppedBy) await markDigested(services.db, view, digest.kind);
  const insight = await storeInsight(services, {
    kind: brief?.kind ?? "answer",
    title: brief?.title ?? (await typedFor(services.db, [job.id])).get(job.id) ?? question,
    body: answer.text,
    figures: session ? withReceipts(view, session, answer.figures) : [],
    evidence: answer.evidence,
    unverifiedNumbers: answer.unverified_numbers,
    suspicious: answer.suspicious,
    skill: brief?.id,
    backend: backend?.name,
    model: backend?.model,
    // Whoever asked is reading it now. A digest is written while nobody is.
    status: digest ? "new" : "read",
  });
  emit("answer", { ...answer, insight });
}

function reportStop(error: unknown, isCancelled: boolean, isLate: boolean, emit: Emit): Ending {
  if (isCancelled || isLate) {
    notify(emit, isCancelled ? "cancelled" : "timeout");
    return isCancelled ? "cancelled" : "timed_out";
  }
  emit("error", safeFault(error));
  return "failed";
}

// Events are stored unencrypted, so only our own messages go in: a driver's may quote a row.
function safeFault(error: unknown): { code: string; message: string } {
  const known = causesOf(error).find((cause) => cause instanceof UserError);
  if (!known) console.error(error);
  return {
    code: known?.code ?? "failed",
    message: known?.message ?? "The job failed. The server's output has the details.",
  };
}
