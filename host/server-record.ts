import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { orNull, writeAtomically } from "../memory-sync/files.ts";
import type { Home } from "../memory-sync/home.ts";
import { type UserError, userError } from "../shared/base/errors/user-error.ts";
import { PROBE_PATIENCE_MS } from "../shared/home/ports/while-alive.ts";

/** What `server.json` says of the server that runs on a home. */
export interface ServerRecord {
  port: number;
  /** Set when a tunnel or proxy points at `port`. The worker then listens on `workerPort`, which the CLI calls. */
  publicUrl?: string;
  workerPort?: number;
  /** The host's process. */
  pid: number;
  runtimePids: number[];
  /** The random id that this run shows at `/health`. */
  instance: string;
  /** The CLI's bearer token for this run. */
  secret: string;
}

const pathOf = (home: Home) => join(home.root, "server.json");

export function originOf({ port }: Pick<ServerRecord, "port">): string {
  return `http://127.0.0.1:${port}`;
}

/** The worker's own port, which no proxy reaches. Only there does it take the CLI's secret and give its `instance`. */
export function privatePortOf({ port, workerPort }: ServerRecord): number {
  return workerPort ?? port;
}

export function readRecord(home: Home): ServerRecord | null {
  return orNull(() => JSON.parse(readFileSync(pathOf(home), "utf8")));
}

export function writeRecord(home: Home, record: ServerRecord): void {
  writeAtomically(pathOf(home), `${JSON.stringify(record, null, 2)}\n`);
}

export function removeRecord(home: Home): void {
  rmSync(pathOf(home), { force: true });
}

/** The server that is running on a home and can reach its database, if there is one. It throws if that is frozen. */
export async function runningServer(home: Home): Promise<ServerRecord | null> {
  const record = readRecord(home);
  if (!record) return null;
  const status = await statusOf(record);
  if (status === "no_answer" && livePidsOf(record).length > 0) throw frozenServer(record);
  return status === "ok" ? record : null;
}

/** What a recorded server says of its health. `no_answer` if it, or its sidecar, takes the call and stays silent. */
export async function statusOf(record: ServerRecord): Promise<string | undefined> {
  const health = await healthAt(privatePortOf(record));
  return (health?.instance ?? record.instance) === record.instance ? health?.status : undefined;
}

/** The error for a server that has stopped answering. A frozen process heeds no polite signal. */
export function frozenServer(record: ServerRecord): UserError {
  const [origin, pids] = [originOf(record), livePidsOf(record)];
  if (process.platform !== "win32") return userError("server_frozen.unix", { origin, pids: pids.join(" ") });
  return userError("server_frozen.windows", { origin, pids: pids.map((pid) => `/PID ${pid}`).join(" ") });
}

function livePidsOf({ pid, runtimePids }: ServerRecord): number[] {
  return [pid, ...runtimePids].filter((each) => orNull(() => process.kill(each, 0)));
}

/** The `instance` of the server that answers on a port, if it is one of ours. */
export async function instanceAt(port: number): Promise<string | undefined> {
  return (await healthAt(port))?.instance;
}

/**
 * Ends the workerd of a host that was killed: it keeps serving, and keeps the port. Call this with the server's lock
 * held. A process id alone may have been reused since, so the recorded run must still answer.
 */
export async function endOrphan(home: Home): Promise<void> {
  const record = readRecord(home);
  const isServing = async () => record !== null && (await instanceAt(privatePortOf(record))) === record.instance;
  if (record && (await isServing())) {
    for (const pid of record.runtimePids) process.kill(pid, "SIGKILL");
    for (let tries = 0; tries < 50 && (await isServing()); tries++) await sleep(100);
  }
  removeRecord(home);
}

async function healthAt(port: number): Promise<{ status?: string; instance?: string } | null> {
  try {
    // Longer than the worker waits for its sidecar.
    const signal = AbortSignal.timeout(PROBE_PATIENCE_MS + 1000);
    const health = await (await fetch(`${originOf({ port })}/health`, { signal })).json();
    return health.instance ? health : null;
  } catch (error) {
    return (error as Error).name === "TimeoutError" ? { status: "no_answer" } : null;
  }
}
