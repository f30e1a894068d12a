import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import spawn from "cross-spawn";

// A watchdog process. When its input closes, even because the sidecar was killed, it kills the run and cleans up.
const REAPER = `
const [pid, folder] = process.argv.slice(1);
process.stdin.resume().on("close", () => {
  try {
    if (process.platform === "win32") require("child_process").execFileSync("taskkill", ["/T", "/F", "/PID", pid]);
    else process.kill(-pid, "SIGKILL");
  } catch {}
  require("fs").rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
});`;

/** What to run, and the files that it reads. `args` is given the path of each. */
export interface Launch<Name extends string> {
  command: string;
  env: NodeJS.ProcessEnv;
  files: Record<Name, string>;
  args(paths: Record<Name, string>): string[];
}

/** Starts a program in an empty private folder. It and its files go when `end` is called or this process ends. */
export function launch<Name extends string>({ command, env, files, args }: Launch<Name>) {
  const folder = mkdtempSync(join(tmpdir(), "coach-claude-"));
  const cwd = join(folder, "empty");
  mkdirSync(cwd, { mode: 0o700 });
  const paths = { ...files };
  for (const name in files) {
    paths[name] = join(folder, name);
    writeFileSync(paths[name], files[name], { mode: 0o600 });
  }

  // Detached, it leads a process group. Windows has none, and would open a console.
  const options = { cwd, env, detached: process.platform !== "win32", windowsHide: true };
  const child = spawn(command, args(paths), options) as ChildProcessWithoutNullStreams;
  const reaper = spawn(process.execPath, ["-e", REAPER, String(child.pid), folder], {
    env,
    detached: true,
    windowsHide: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const reaped = new Promise((resolve) => reaper.on("exit", resolve).on("error", resolve));
  // A run must not keep a stopping sidecar alive.
  for (const handle of [child, reaper, ...(child.stdio as unknown as Socket[])]) handle.unref();

  const end = async () => {
    reaper.ref();
    reaper.stdin?.destroy();
    await reaped;
  };
  return { child, end };
}
