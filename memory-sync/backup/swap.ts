import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { userError } from "../../shared/base/errors/user-error.ts";
import { errorCode, flushFolder, isPresent, readIfPresent, writeAtomically } from "../files.ts";
import { DATABASE_FILES, type Home, openHome, placeAside } from "../home.ts";
import { withMemoryLock } from "../memory/lock.ts";
import { openSecretStore, writeSecret } from "../secrets.ts";
import { markAsCopy } from "./copy-mark.ts";
import { markKeySeen } from "./recovery-key.ts";
import { refuseIfInUse } from "./replaced-database.ts";

// The backup is unpacked into `new/`, and what it replaces is moved into `old/`. Writing the plan is the moment of the
// restore: without a plan `old/` is moved back, and with one `new/` is moved in. Either can be killed and begun again.

/** What a restore does besides moving files in. */
export interface Plan {
  secrets: Record<string, string | null>;
  /** Whether the owner knows the recovery key among the secrets. Null if the home keeps its own. */
  isKeySeen: boolean | null;
  isCopy: boolean;
}

/** How the files change places. */
export interface Swap {
  /** Paths in the home to put aside, besides the settings and the memory. */
  alsoReplaced: string[];
  /** Puts the database in place without moving its file, all or nothing. */
  fillDatabase?: () => Promise<void>;
}

// The folder exists only while a restore is under way.
const stagingPath = ({ root }: Home, name = "") => join(root, ".restore", name);
const planPath = (home: Home) => stagingPath(home, "plan.json");

/** The home in which a backup is unpacked, or the one for what it replaces. */
export function stagedHome(home: Home, side: "new" | "old"): Home {
  return openHome({ ...home.env, COACH_HOME: stagingPath(home, side) });
}

/** Waits for a restore that is under way, and completes or takes back one that was killed. Call it before any reading. */
export async function settleRestore(home: Home): Promise<void> {
  if (isPresent(stagingPath(home))) await withMemoryLock(home, () => settle(home));
}

/** Does a restore while no other runs. Before and after it, an unfinished restore is completed or taken back. */
export function withStagingClear<Result>(home: Home, work: () => Promise<Result>): Promise<Result> {
  return withMemoryLock(home, async () => {
    await settle(home);
    try {
      return await work();
    } finally {
      await settle(home);
    }
  });
}

/** Commits a restore, inside `withStagingClear`. Gives the folder that will hold what it replaces, if anything. */
export async function commit(home: Home, plan: Plan, { alsoReplaced, fillDatabase }: Swap): Promise<string | null> {
  const old = stagedHome(home, "old");
  const replaced = [...alsoReplaced, "config.toml", ...namesIn(home.root, "memory")];
  try {
    move(replaced, home.root, old.root);
  } catch (error) {
    throw userError("restore_failed.move", { cause: String(errorCode(error)) });
  }
  const isKept = partsOf(old.root).length > 0;
  if (isKept) await makeOpenable(old, home, Object.keys(plan.secrets));
  const keptAs = isKept ? placeAside("before-restore") : null;
  writeAtomically(planPath(home), JSON.stringify({ ...plan, keptAs }));
  if (fillDatabase) {
    await fillDatabase().catch((error) => {
      rmSync(planPath(home));
      throw error;
    });
    for (const name of DATABASE_FILES) rmSync(stagingPath(home, `new/${name}`), { force: true, maxRetries: 5 });
  }
  return keptAs && join(home.root, keptAs);
}

// Copies the keys beside the replaced files, so that their folder opens as a home when COACH_HOME points at it.
async function makeOpenable(old: Home, home: Home, secrets: string[]): Promise<void> {
  const store = await openSecretStore(home);
  for (const name of new Set(["db_key", "proposal_key", "recovery_key", ...secrets])) {
    const value = store.get(name);
    if (value) await writeSecret(old, name, value);
  }
  markAsCopy(old);
}

async function settle(home: Home): Promise<void> {
  if (!isPresent(stagingPath(home))) return;
  const [plan, old] = [readIfPresent(planPath(home)), stagingPath(home, "old")];
  if (plan) await complete(home, JSON.parse(plan));
  else move(partsOf(old), old, home.root);
  rmSync(stagingPath(home), { recursive: true, force: true, maxRetries: 5 });
}

async function complete(home: Home, plan: Plan & { keptAs: string | null }): Promise<void> {
  const [fresh, old] = [stagingPath(home, "new"), stagingPath(home, "old")];
  if (plan.isCopy) markAsCopy(home);
  if (isPresent(join(fresh, "ledger.db")) && isPresent(home.database)) {
    // The server died while it filled its database, which therefore holds nothing that the staged ones lack.
    await refuseIfInUse(home, null);
    for (const name of DATABASE_FILES) rmSync(join(home.root, name), { force: true });
  }
  move(partsOf(fresh), fresh, home.root);
  for (const [name, value] of Object.entries(plan.secrets)) await writeSecret(home, name, value);
  if (plan.isKeySeen !== null) markKeySeen(home, plan.isKeySeen);
  if (plan.keptAs && isPresent(old)) {
    const kept = join(home.root, plan.keptAs);
    mkdirSync(dirname(kept), { recursive: true, mode: 0o700 });
    renameSync(old, kept);
    flushFolder(dirname(kept));
  }
}

function partsOf(root: string): string[] {
  const parts = [...DATABASE_FILES, "config.toml", ...namesIn(root, "memory"), ...namesIn(root, "backups")];
  return parts.filter((part) => isPresent(join(root, part)));
}

// The memory's folder itself stays, with the lock that we hold in it.
function namesIn(root: string, folder: string): string[] {
  const names = isPresent(join(root, folder)) ? readdirSync(join(root, folder)) : [];
  return names.filter((name) => name !== ".lock").map((name) => `${folder}/${name}`);
}

function move(parts: string[], from: string, to: string): void {
  const folders = new Set<string>();
  for (const part of parts) {
    const [source, target] = [join(from, part), join(to, part)];
    // A database that stayed in place is newer than the copy that was put aside.
    if (!isPresent(source) || (DATABASE_FILES.includes(part) && isPresent(target))) continue;
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    renameSync(source, target);
    folders.add(dirname(source)).add(dirname(target));
  }
  for (const folder of folders) flushFolder(folder);
}
