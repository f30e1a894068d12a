import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readConfig } from "../memory-sync/config-store.ts";
import { stopDailyRuns } from "../memory-sync/daily-run.ts";
import { type Home, serverLock } from "../memory-sync/home.ts";
import type { LocalPorts } from "../memory-sync/local-ports.ts";
import { tryLock } from "../memory-sync/lock.ts";
import { startSidecarServer } from "../memory-sync/server.ts";
import { UserError, userError } from "../shared/base/errors/user-error.ts";
import { newCode } from "../shared/base/text/secret-codes.ts";
import { cronClock, fireCronAt } from "./cron-clock.ts";
import { choosePort, USUAL_PORT } from "./port.ts";
import { openSharedPort } from "./relay.ts";
import {
  endOrphan,
  originOf,
  readRecord,
  removeRecord,
  runningServer,
  type ServerRecord,
  writeRecord,
} from "./server-record.ts";
import { startWranglerDev } from "./wrangler-dev.ts";

export interface ServeOptions {
  port?: number;
  /** Run the source under `wrangler dev` instead of the built worker. */
  dev?: boolean;
  /** The origin of the tunnel or proxy that points at the port. */
  publicUrl?: string;
}

/**
 * Starts the home's one server: the sidecar and the worker. If it fails half-way, it stops what it started.
 * The cron clock waits for `startClock`, since a server for a single job needs none. `fireCron` is one tick of it.
 */
export async function startServer(ports: LocalPorts, options: ServeOptions) {
  const { home } = ports;
  const unlock = claimHome(home);

  const cleanups: (() => unknown)[] = [unlock];
  const stop = async () => {
    while (cleanups.length > 0) await cleanups.pop()?.();
  };
  try {
    await endOrphan(home);
    const config = readConfig(home);
    const { publicUrl } = options;
    // A proxy points at one port, so with one in front the usual port must not give way to another.
    const port = await choosePort(options.port ?? config.server.port ?? (publicUrl ? USUAL_PORT : undefined));
    const remote = publicUrl ? { publicUrl, workerPort: await choosePort(0) } : undefined;
    const sidecar = await startSidecarServer(ports);
    cleanups.push(sidecar.close);

    const [instance, secret] = [newCode().slice(0, 16), newCode()];
    const bindings = {
      SIDECAR_URL: sidecar.url,
      SIDECAR_SECRET: sidecar.secret,
      CLI_SECRET: secret,
      INSTANCE: instance,
      ...(publicUrl && { PUBLIC_URL: publicUrl }),
    };
    // Miniflare takes 250 ms to load, and most callers find a server running.
    const start = options.dev ? startWranglerDev : (await import("./miniflare.ts")).startMiniflare;
    const runtime = await start({ port: remote?.workerPort ?? port, bindings, stateFolder: join(home.root, "jobs") });
    const record: ServerRecord = { port, ...remote, pid: process.pid, runtimePids: runtime.pids, instance, secret };
    const fireCron = () => fireCronAt(record);
    const clock = cronClock({ fireCron });
    cleanups.push(
      runtime.stop,
      () => stopDailyRuns(home),
      clock.stop,
      () => removeRecord(home),
    );

    if (remote) cleanups.push((await openSharedPort(port, remote.workerPort)).close);

    writeRecord(home, record);
    return { record, exited: runtime.exited, fireCron, startClock: clock.start, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Takes the lock that a home's one server holds, and gives the way to free it. */
export function claimHome(home: Home): () => void {
  const unlock = tryLock(serverLock(home));
  if (unlock) return unlock;
  const other = readRecord(home);
  if (!other) throw userError("server_running.unknown");
  throw userError("server_running.known", { origin: originOf(other), pid: other.pid });
}

/** Does some work against the home's server, starting one for the occasion if none is running. */
export async function withServer<Result>(
  ports: LocalPorts,
  work: (record: ServerRecord) => Promise<Result>,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    // A server that is only busy gets a second chance to answer.
    const running = await runningServer(ports.home).catch(() => runningServer(ports.home));
    if (running) return work(running);
    const server = await startServer(ports, { port: 0 }).catch((error) => {
      // Another process is starting one, and will answer in a moment.
      if (error instanceof UserError && error.code === "server_running" && tries < 100) return null;
      throw error;
    });
    if (server) return work(server.record).finally(server.stop);
    await sleep(200);
  }
}
