import { type DigestWriter, digestStep } from "../shared/actions/daily-run/digest-step.ts";
import { addToRun } from "../shared/actions/daily-run/run.ts";
import { decodeEvents, type JobEvent } from "../shared/coach/agent/events.ts";
import { type Bindings, deskOf, requireSettings, servicesOf } from "./env.ts";

/** Runs every hour: first the steps of the daily run that are due, through the sidecar, and then the digests. */
export async function onSchedule(env: Bindings): Promise<void> {
  requireSettings(env);
  const services = servicesOf(env);
  if (!(await services.sidecar.readHome()).config.schedule.enabled) return;
  await services.sidecar.runWhatIsDue();
  // Somebody else's run may be in the middle of its sync, and writes the digests itself.
  if (await services.sidecar.isDailyRunActive()) return;
  await addToRun(services, [digestStep(writerOf(env))]);
}

// The job is the Durable Object's, so it is finished even if this handler is evicted.
function writerOf(env: Bindings): DigestWriter {
  return async (_services, request) => {
    const desk = deskOf(env);
    const { outcome, jobId } = await desk.start(request);
    if (outcome !== "started") return null;
    const { body } = await desk.fetch(`https://jobs/?job=${jobId}&after=0`);
    const events: JobEvent[] = [];
    for await (const event of body?.pipeThrough(new TextDecoderStream()).pipeThrough(decodeEvents()) ?? [])
      if (event) events.push(event);
    return events;
  };
}
