import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { Cron } from "croner";
import { messageOf } from "../shared/base/errors/user-error.ts";
import { readWorkerConfig } from "./runtime.ts";
import { originOf, privatePortOf, type ServerRecord } from "./server-record.ts";

// Long enough for the first page to have the machine to itself.
const FIRST_TICK_MS = 3000;

/** Has the worker do what its cron trigger does, and waits for it. Not by `fetch`, which waits five minutes at most. */
export async function fireCronAt(server: ServerRecord): Promise<void> {
  const options = { headers: { authorization: `Bearer ${server.secret}` }, agent: false };
  const [reply] = await once(get(`${originOf({ port: privatePortOf(server) })}/__scheduled`, options), "response");
  const body = await text(reply);
  if (reply.statusCode !== 200) throw new Error(JSON.parse(body).error.message.replace(/\.$/, ""));
}

/**
 * Fires the worker's cron triggers, which fire by themselves only on Cloudflare, and once soon after it starts, for
 * whatever fell due while no server ran. Croner looks at the wall clock every 30 seconds, so a tick that the machine
 * slept through comes just after it wakes.
 */
export function cronClock({ fireCron }: { fireCron(): Promise<void> }) {
  const report = (error: unknown, clock: Cron) =>
    clock.isStopped() || console.error(`The daily run failed: ${messageOf(error)}. \`coach schedule run\` says why.`);
  let clocks: Cron[] = [];
  let firstTick: NodeJS.Timeout | undefined;
  return {
    start() {
      clocks = readWorkerConfig().triggers.crons.map(
        (cron) => new Cron(cron, { timezone: "UTC", protect: true, catch: report }, () => fireCron()),
      );
      firstTick = setTimeout(() => clocks[0]?.trigger(), FIRST_TICK_MS);
    },
    stop() {
      clearTimeout(firstTick);
      for (const clock of clocks) clock.stop();
    },
  };
}
