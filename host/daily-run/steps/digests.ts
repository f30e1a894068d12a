import { digestStep } from "../../../shared/actions/daily-run/digest-step.ts";
import type { Emit, JobEvent } from "../../../shared/coach/agent/events.ts";
import { runJob } from "../../../shared/coach/agent/run-job.ts";
import type { HostStep } from "../host-step.ts";

/** The digests of a run that the server did not start. This process writes them, so it needs no server. */
export const ownDigestStep: HostStep = digestStep(async (services, request) => {
  const events: JobEvent[] = [];
  const emit: Emit = (type, data) => events.push({ type, data } as JobEvent);
  const job = { ...request, id: "daily-run", conversation: "daily-run", earlier: [] };
  await runJob(services, job, new AbortController().signal, emit);
  return events;
});
