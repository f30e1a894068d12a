import type { LocalPorts } from "../memory-sync/local-ports.ts";
import { UserError, userError } from "../shared/base/errors/user-error.ts";
import type { JobEvent } from "../shared/coach/agent/events.ts";
import { errorOf } from "../shared/coach/agent/faults.ts";
import type { Round } from "../shared/coach/evaluation/plan.ts";
import { EVALUATION_DAY } from "../shared/coach/evaluation/question.ts";
import { type MarkedQuestion, markJob } from "../shared/coach/evaluation/score.ts";
import { invoke } from "../shared/tools/invoke.ts";
import { newSession } from "../shared/tools/session.ts";
import { withView } from "../shared/view/household/load.ts";
import { askServer } from "./coach-client.ts";
import { withScratchDemo } from "./scratch-demo.ts";
import { withServer } from "./server.ts";
import type { ServerRecord } from "./server-record.ts";

export interface Evaluation {
  /** The user's own home, which gives the settings and the key, and takes the record of usage. */
  user: LocalPorts;
  signal: AbortSignal;
  onMarked(marked: MarkedQuestion): void;
}

// The errors that end an evaluation, because every later question would fail in the same way.
const FATAL = new Set(["wrong_key", "cap_reached", "model_billing", "unknown_model", "no_model", "egress_refused"]);

/** Asks each round's questions through a server on its demo household. It throws if it has to stop early. */
export async function evaluate(rounds: Round[], evaluation: Evaluation): Promise<void> {
  for (const round of rounds) {
    await withScratchDemo(evaluation.user, { country: round.country, today: EVALUATION_DAY }, (demo) =>
      withServer(demo, (server) => askRound(round, demo, server, evaluation)),
    );
  }
}

async function askRound(round: Round, demo: LocalPorts, server: ServerRecord, evaluation: Evaluation): Promise<void> {
  const { signal, onMarked } = evaluation;
  const services = withView(demo);
  for (const { topic, text, tool, args, answerIn } of round.questions) {
    const expected = answerIn(await invoke(services, tool, args, { audience: "owner", session: newSession() }));
    const start = performance.now();
    const mark = markJob(await eventsOf(server, text, signal), expected);
    const seconds = Math.round(performance.now() - start) / 1000;

    if (signal.aborted) throw userError("cancelled.evaluation");
    if (mark.error && FATAL.has(mark.error.code)) throw errorOf(mark.error);
    onMarked({ household: round.country, topic, question: text, expected, ...mark, seconds });
  }
}

async function eventsOf(server: ServerRecord, question: string, signal: AbortSignal): Promise<JobEvent[]> {
  const events: JobEvent[] = [];
  try {
    // Each question gets a signal of its own, so that their listeners do not pile up on one.
    await askServer(server, "stream", { question }, AbortSignal.any([signal]), (event) => events.push(event));
  } catch (error) {
    if (error instanceof UserError) events.push({ type: "error", data: { code: error.code, message: error.message } });
    else if (!signal.aborted) throw error;
  }
  return events;
}
