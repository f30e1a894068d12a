import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { defaultRoot, type Home, productPath } from "../../memory-sync/home.ts";
import type { Verdict } from "../../shared/base/errors/health.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { message } from "../../shared/base/messages/message.ts";
import { fingerprint } from "../../shared/base/text/fingerprint.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import { runningServer } from "../server-record.ts";
import { launchd } from "./launchd.ts";
import type { Command, Definition, Manager } from "./manager.ts";
import { systemd } from "./systemd.ts";
import { windowsTask } from "./windows.ts";

const STOP_PATIENCE_MS = 30_000;
const MANAGERS: Partial<Record<NodeJS.Platform, Manager>> = { linux: systemd, darwin: launchd, win32: windowsTask };

/** The service that keeps a home's server running. Each home has its own. No secret goes into it. */
export function serviceOf({ root, env }: Home, platform = process.platform): Definition {
  const manager = MANAGERS[platform];
  if (!manager) throw userError("unsupported_system.service", { platform });
  const program = {
    name: root === defaultRoot() ? "household-coach" : `household-coach-${fingerprint(root, 8)}`,
    node: process.execPath,
    script: productPath("bin", "coach.js"),
    // A service starts with a bare PATH, on which `claude` would not be found.
    env: { COACH_HOME: root, ...(env.PATH && { PATH: env.PATH }) },
    log: join(root, "service.log"),
  };
  const folder = (platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
  return manager(program, { folder, env, uid: process.getuid?.() ?? 0 });
}

/** Writes the service and, if asked, starts it. `problem` says why the manager would not; the files then stay. */
export async function installService(home: Home, start: boolean, service = serviceOf(home)) {
  const wasThere = isInstalled(service);
  for (const { path, text, encoding } of service.files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text, encoding);
  }
  if (start && wasThere) await stop(home, service);
  let problem: string | null = null;
  if (start) for (const command of service.start) problem ??= await failureOf(home, command);
  return { ...describe(service), started: start && !problem, problem, commands: service.start };
}

/** Stops the service and removes its files. Gives whether there was one. */
export async function uninstallService(home: Home, service = serviceOf(home)) {
  const removed = isInstalled(service);
  if (removed) await stop(home, service);
  for (const { path } of service.files) rmSync(path, { force: true });
  return { ...describe(service), removed };
}

/** Whether the service is written, leads to this copy of the product, is known to its manager, and has a server up. */
export async function serviceStatus(home: Home, service = serviceOf(home)) {
  const installed = isInstalled(service);
  // The PATH differs from one shell to the next, and that is no reason to install again.
  const essence = (text: string) => text.replace(/^.*\bPATH\b.*$/gm, "");
  const isCurrent = ({ path, text, encoding }: Definition["files"][number]) =>
    existsSync(path) && essence(readFileSync(path, encoding ?? "utf8")) === essence(text);
  return {
    ...describe(service),
    installed,
    current: service.files.every(isCurrent),
    enabled: installed && (await failureOf(home, service.isEnabled)) === null,
    serverRunning: Boolean(await runningServer(home)),
  };
}

/** What `coach doctor` and `coach service status` say of the service. */
export async function checkService({ home }: { home: Home }): Promise<Verdict> {
  if (!MANAGERS[process.platform]) return ["ok", message("doctor.service_unsupported")];
  const { noun, path, installed, current, enabled, serverRunning } = await serviceStatus(home);
  if (!installed) return ["ok", message("doctor.service_absent")];
  if (!current) return ["note", message("doctor.service_edited", { path })];
  if (!enabled) return ["note", message("doctor.service_off", { noun, path })];
  if (!serverRunning) return ["problem", message("doctor.service_silent", { noun })];
  return ["ok", message("doctor.service_on", { noun, path })];
}

async function stop(home: Home, service: Definition): Promise<void> {
  for (const command of service.stop) await failureOf(home, command);
  if (!service.stopsLater) return;
  const deadline = Date.now() + STOP_PATIENCE_MS;
  while (Date.now() < deadline && (await failureOf(home, service.isEnabled)) === null) await sleep(250);
}

function describe({ noun, files }: Definition) {
  return { noun, path: files[0]?.path ?? "" };
}

function isInstalled(service: Definition): boolean {
  return existsSync(describe(service).path);
}

function failureOf({ env }: Home, [program, ...args]: Command): Promise<string | null> {
  return new Promise((resolve) => {
    execFile(program, args, { env, timeout: 30_000, windowsHide: true }, (error, _, stderr) => {
      const cause = error?.code === "ENOENT" ? "it is not installed" : oneLine(stderr) || error?.message;
      resolve(error && `${program}: ${cause}`);
    });
  });
}
