import { setTimeout as sleep } from "node:timers/promises";
import { dailyRunLock } from "../../memory-sync/daily-run.ts";
import { tryLock, withLock } from "../../memory-sync/lock.ts";
import { type Run, runAll, runDue } from "../../shared/actions/daily-run/run.ts";
import type { StepRecord } from "../../shared/home/database/run-tables.ts";
import type { RunServices } from "./host-step.ts";
import { STEPS } from "./steps.ts";

/** Runs every step, after waiting for any other daily run to end. */
export function runNow(services: RunServices, onStep?: (record: StepRecord) => void, steps = STEPS): Promise<Run> {
  return withLock(dailyRunLock(services.home), () => runAll(services, steps, "manual", onStep));
}

/** Runs the steps that are due. Gives null if another process is in a daily run, which will do them. */
export async function runIfFree(services: RunServices, steps = STEPS): Promise<Run | null> {
  const lock = dailyRunLock(services.home);
  // Asking whether a run is active takes the lock for an instant, so one refusal proves nothing.
  const release = tryLock(lock) ?? (await sleep(100).then(() => tryLock(lock)));
  return release && runDue(services, steps).finally(release);
}
