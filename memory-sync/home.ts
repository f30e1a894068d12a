import { existsSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";
import { messageOf, userError } from "../shared/base/errors/user-error.ts";

/** The folder that holds all of a household's state, and the environment that it was opened with. */
export interface Home {
  root: string;
  env: NodeJS.ProcessEnv;
  config: string;
  memory: string;
  database: string;
}

/** The home named by `COACH_HOME`, or the one in the system's data folder, created if it is new. */
export function openHome(env: NodeJS.ProcessEnv = process.env): Home {
  const root = resolve(env.COACH_HOME || defaultRoot());
  const memory = join(root, "memory");
  try {
    mkdirSync(memory, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw userError("bad_home.folder", { root, cause: messageOf(error) });
  }
  return { root, env, memory, config: join(root, "config.toml"), database: join(root, "ledger.db") };
}

/** The files of a home's database, the main one last. */
export const DATABASE_FILES = ["ledger.db-shm", "ledger.db-wal", "ledger.db"];

/** The lock that a running server holds, and that keeps one from starting while the ledger is replaced. */
export function serverLock({ root }: Home): string {
  return join(root, ".server.lock");
}

/** A new place inside the home, named by the time, for what a restore or a fresh start replaces. */
export function placeAside(folder: "before-restore" | "before-afresh"): string {
  return join(folder, new Date().toISOString().replaceAll(":", ""));
}

/** Where the home is when `COACH_HOME` names none. */
export function defaultRoot(): string {
  return envPaths("household-coach", { suffix: "" }).data;
}

/** A path inside the installed product, whether this code runs from its source or from `dist/`. */
export function productPath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "wrangler.toml")) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...parts);
}
