import { Cron } from "croner";
import { messageOf } from "../shared/errors/user-error.ts";
import { type Runtime, readWorkerConfig } from "./runtime.ts";

// Long enough for the first page to have the machine to itself.
const FIRST_TICK_MS = 3000;

/**
 * Fires the worker's cron triggers, which fire by themselves only on Cloudflare, and once soon after it starts, for
 * whatever fell due while no server ran. Croner looks at the wall clock every 30 seconds, so a tick that the machine
 * slept through comes just after it wakes.
 */
export function cronClock({ fireCron }: Pick<Runtime, "fireCron">) {
  const report = (error: unknown, clock: Cron) =>
    clock.isStopped() || console.error(`The daily run failed: ${messageOf(error)}. \`coach schedule run\` says why.`);
  let clocks: Cron[] = [];
  let firstTick: NodeJS.Timeout | undefined;
  return {
    start() {
      clocks = readWorkerConfig().triggers.crons.map(
        (cron) => new Cron(cron, { timezone: "UTC", protect: true, catch: report }, () => fireCron(cron)),
      );
      firstTick = setTimeout(() => clocks[0]?.trigger(), FIRST_TICK_MS);
    },
    stop() {
      clearTimeout(firstTick);
      for (const clock of clocks) clock.stop();
    },
  };
}
