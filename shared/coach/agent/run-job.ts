import { causesOf, UserError, userError } from "../../base/errors/user-error.ts";
import { message } from "../../base/messages/message.ts";
import { storeInsight } from "../../tools/insights/insights.ts";
import { withReceipts } from "../../tools/tracing/receipts/write.ts";
import type { Services } from "../../view/household/load.ts";
import { consult, type Outcome, type Work } from "./consult.ts";
import { BEFORE_COMMENT, digestFigures } from "./digests/figures.ts";
import { markDigested, whyNotDue } from "./digests/schedule.ts";
import { type Emit, type Ending, notify, plainAnswer } from "./events.ts";
import type { Job } from "./job.ts";
import { watchSilence } from "./silence.ts";
import { typedFor } from "./typed-questions.ts";

// An alarm, which carries the job, may run for fifteen minutes.
const LONGEST_JOB_SECONDS = 840;

/**
 * Runs a job and reports through events, of which `done` is the last. It never throws. A job that is told to give way
 * keeps nothing and is not done: it can be run again.
 */
export async function runJob(
  services: Services,
  job: Job,
  cancel: AbortSignal,
  emit: Emit,
  giveWay = new AbortController().signal,
): Promise<Ending | "gave_way"> {
  const status = await services
    .view()
    .then((view) => runInTime({ services, view, job, emit, signal: AbortSignal.any([cancel, giveWay]) }, giveWay))
    .catch((error) => reportStop(error, cancel, giveWay, emit));
  if (status !== "gave_way") emit("done", { status });
  return status;
}

async function runInTime(given: Work, giveWay: AbortSignal): Promise<Ending> {
  const { services, view, job, signal: stop } = given;
  const { timeout_seconds } = view.config.coach;
  const deadline = AbortSignal.timeout(
    Math.min(LONGEST_JOB_SECONDS, timeout_seconds * (job.brief?.effort ?? 1)) * 1000,
  );
  // A digest waits half as long for a silent model: nobody is there to stop it, and its figures need no model.
  const silence = watchSilence(timeout_seconds / (job.digest ? 2 : 1), { fetch: services.fetch, emit: given.emit });
  const signal = AbortSignal.any([stop, deadline, silence.signal]);
  const work = { ...given, services: { ...services, fetch: silence.fetch }, emit: silence.emit, signal };
  try {
    const outcome = job.digest ? await writeDigest(work, job.digest, stop) : await consult(work);
    giveWay.throwIfAborted();
    await keep(work, outcome);
    if (outcome.stoppedBy) throw outcome.stoppedBy;
    return "answered";
  } catch (error) {
    throw causeOf(error, signal);
  } finally {
    silence.stop();
  }
}

// An aborted call throws a vague error of its own, so the cause is taken from the signal.
function causeOf(error: unknown, signal: AbortSignal): unknown {
  if (!signal.aborted) return error;
  return signal.reason instanceof UserError ? signal.reason : userError("timeout.model");
}

// The figures come first and need no model. A model, if there is one and it works, adds its comment.
async function writeDigest(work: Work, digest: NonNullable<Job["digest"]>, stop: AbortSignal): Promise<Outcome> {
  const { services, view, emit } = work;
  await requireDue(work, digest);
  const figures = await digestFigures(services, digest.kind, view.today);
  emit("delta", { text: `${figures}\n\n` });
  if (view.config.coach.backend === "none") return { answer: plainAnswer(figures) };
  try {
    const { answer, ...written } = await consult(work);
    if (written.stoppedBy && !stop.aborted) throw written.stoppedBy;
    const head = figures + BEFORE_COMMENT;
    const moved = answer.figures.map((one) => ({ ...one, start: one.start + head.length, end: one.end + head.length }));
    return { ...written, answer: { ...answer, text: head + answer.text, figures: moved } };
  } catch (error) {
    if (stop.aborted) throw error;
    const cause = safeFault(causeOf(error, work.signal)).said;
    emit("notice", { code: "figures_only", message: message("notice.figures_only", { cause }) });
    return { answer: plainAnswer(figures) };
  }
}

async function requireDue({ services, view }: Work, { kind, force }: NonNullable<Job["digest"]>): Promise<void> {
  const reason = force ? null : await whyNotDue(services.db, view, kind);
  if (reason) throw userError("not_due.digest", { reason });
}

async function keep(work: Work, { answer, backend, session, stoppedBy }: Outcome): Promise<void> {
  const { services, view, job, emit } = work;
  const { question, brief, digest } = job;
  const kept = {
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
  } as const;
  // A digest and its mark are stored together, so it is neither lost nor made twice.
  const mark = digest && !stoppedBy ? markDigested(services.db, view, digest.kind, digest.force) : [];
  const insight = await storeInsight(services, kept, mark).catch(async (error) => {
    if (digest) await requireDue(work, digest);
    throw error;
  });
  emit("answer", { ...answer, insight });
}

function reportStop(error: unknown, cancel: AbortSignal, giveWay: AbortSignal, emit: Emit): Ending | "gave_way" {
  if (cancel.aborted || giveWay.aborted) {
    notify(emit, cancel.aborted ? "cancelled" : "gave_way");
    return cancel.aborted ? "cancelled" : "gave_way";
  }
  const { code, said } = safeFault(error);
  emit(code === "timeout" ? "notice" : "error", { code, message: said });
  return code === "timeout" ? "timed_out" : "failed";
}

// Events are stored unencrypted, so only our own messages go in: a driver's may quote a row.
function safeFault(error: unknown): UserError {
  const known = causesOf(error).find((cause) => cause instanceof UserError);
  if (!known) console.error(error);
  return known ?? userError("failed.job");
}
