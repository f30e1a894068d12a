import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { userError } from "../shared/base/errors/user-error.ts";
import type { DailyRunner } from "../shared/home/ports/daily-run.ts";
import { type Home, productPath } from "./home.ts";
import { tryLock } from "./lock.ts";

const PATIENCE_MS = 3000;
// A run that hangs would hold the lock against every later one.
const LONGEST_RUN_MS = 50 * 60_000;

const running = new Map<ChildProcess, Home>();

/** The lock that a daily run holds from its first step to its last. */
export function dailyRunLock(home: Home): string {
  return join(home.root, ".daily-run.lock");
}

/** Runs `coach schedule run` for the server. */
export function dailyRunner(home: Home): DailyRunner {
  return {
    runWhatIsDue: () => runApart(home, ["--due"]),
    runDailyNow: () => runApart(home, []),
    async isDailyRunActive() {
      const release = tryLock(dailyRunLock(home));
      release?.();
      return release === null;
    },
  };
}

/** Ends the runs that this process started on a home. The next start finishes their work. */
export async function stopDailyRuns(home: Home): Promise<void> {
  const children = [...running].flatMap(([child, { root }]) => (root === home.root ? child : []));
  await Promise.all(
    children.map(async (child) => {
      const force = setTimeout(() => child.kill("SIGKILL"), PATIENCE_MS);
      child.kill();
      await once(child, "close");
      clearTimeout(force);
    }),
  );
}

async function runApart(home: Home, flags: string[]): Promise<void> {
  const child = spawn(process.execPath, [productPath("bin", "coach.js"), "schedule", "run", "--background", ...flags], {
    env: { ...home.env, COACH_HOME: home.root },
    stdio: ["ignore", "ignore", "pipe"],
    timeout: LONGEST_RUN_MS,
    killSignal: "SIGKILL",
    windowsHide: true,
  });
  running.set(child, home);
  const ended = once(child, "close").finally(() => running.delete(child));
  const [[code], complaint] = await Promise.all([ended, text(child.stderr)]);
  if (!code) return;
  throw complaint.trim()
    ? userError("run_failed.complaint", { complaint: complaint.trim() })
    : userError("run_failed.silent");
}
