import { newSession, type Session } from "../../tools/session.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { type Answered, answerQuestion } from "./answer.ts";
import { type Backend, NO_USAGE } from "./backend.ts";
import { connectBackend } from "./connect.ts";
import { type Emit, notify } from "./events.ts";
import type { Job } from "./job.ts";
import { hidesMonth, openingOf } from "./opening.ts";
import { framing } from "./prompt.ts";

/** A job under way. */
export interface Work {
  services: Services;
  view: HouseholdView;
  job: Job;
  signal: AbortSignal;
  emit: Emit;
}

/** An answer, and the model that wrote it, if one did. */
export interface Outcome extends Answered {
  backend?: Backend;
  /** The tool calls that the answer's figures come from. */
  session?: Session;
}

/** Puts a job to the model. Its usage is logged however it ends. */
export async function consult({ services, view, job, signal, emit }: Work): Promise<Outcome> {
  const { config } = view;
  const { id, question, conversation, brief } = job;
  const backend = await connectBackend(services, config, `coach:${brief?.id ?? "ask"}`);
  const skill = brief?.id ?? null;
  emit("meta", { job_id: id, conversation, question, skill, backend: backend.name, model: backend.model });

  const session = newSession(config.coach.max_tool_calls * (brief?.effort ?? 1));
  // Earlier answers are sent again, so one that an instruction may have swayed makes this job suspicious too.
  session.suspicious = job.earlier.some(({ suspicious }) => suspicious);
  const opening = await openingOf(services, view, job, session);
  if (await hidesMonth(services, view, question)) notify(emit, "month_as_name");
  const { system, tools } = framing(config, brief);
  const talk = backend.converse(system, tools);

  try {
    const run = { services, talk, tools, session, signal, emit };
    return { backend, session, ...(await answerQuestion(run, job, opening)) };
  } finally {
    emit("usage", (await talk.close?.()) ?? NO_USAGE);
  }
}
