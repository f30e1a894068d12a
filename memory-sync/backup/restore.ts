import { mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../shared/errors/user-error.ts";
import { readConfig } from "../config-store.ts";
import { errorCode, flushFolder, isPresent } from "../files.ts";
import { type Home, openHome } from "../home.ts";
import { tryLock } from "../lock.ts";
import { gitPath, resetRepository } from "../memory/history/repository.ts";
import { withMemoryLock } from "../memory/lock.ts";
import { ensureKey, readSecret, writeSecret } from "../secrets.ts";
import { unpack } from "./archive.ts";
import { type Manifest, manifestSchema } from "./contents.ts";
import { decrypt, type Opener } from "./encryption.ts";
import { adoptRecoveryKey, isKeySeen } from "./recovery-key.ts";
import { dropRevoked, refuseIfInUse } from "./replaced-database.ts";
import { adoptDatabase, withScratchHome } from "./scratch.ts";

/** When the backup was made, and the folder that holds what it replaced, if anything. */
export interface Restored {
  created: string;
  kept: string | null;
  /** Whether tokens, devices and clients that were revoked since may work again. */
  mayReviveAccess: boolean;
  /** Whether later backups open with another recovery key than the backup's. */
  hasOtherKey: boolean;
}

/** Replaces the home's data with a backup's, once all of the backup has proved sound. */
export async function restoreBackup(home: Home, file: string, opener: Opener): Promise<Restored> {
  const unlock = tryLock(join(home.root, ".server.lock"));
  if (!unlock) {
    throw new UserError(
      "server_running",
      "A server is running on this home. Stop it, then restore. `coach service uninstall` stops one that starts at login.",
    );
  }
  try {
    return await withMemoryLock(home, () =>
      withScratchHome(home, async (scratch) => {
        const { created, keys, links } = await open(file, opener, scratch);
        refuseOverriddenKey(home, keys.proposal_key);
        if (isPresent(gitPath(scratch))) resetRepository(scratch);
        const hasDatabase = isPresent(scratch.database);
        const mayReviveAccess = hasDatabase && !(await prepareDatabase(home, scratch, keys.db_key));

        const kept = await swap(home, scratch, hasDatabase, Object.keys(links));
        for (const [name, credential] of Object.entries(links)) await writeSecret(home, name, credential);
        if (keys.proposal_key) await writeSecret(home, "proposal_key", keys.proposal_key);
        const hasOtherKey = await settleRecoveryKey(home, kept, keys.recovery_key, opener);
        return { created, kept: kept?.root ?? null, mayReviveAccess, hasOtherKey };
      }),
    );
  } finally {
    unlock();
  }
}

async function open(file: string, opener: Opener, scratch: Home): Promise<Manifest> {
  const plain = await decrypt(file, opener);
  try {
    await unpack(plain, scratch.root);
    // Settings that this release does not know would stop every command.
    readConfig(scratch);
    return manifestSchema.parse(JSON.parse(readFileSync(join(scratch.root, "manifest.json"), "utf8")));
  } catch (error) {
    plain.destroy();
    if (errorCode(error) === "ENOSPC") throw new UserError("disk_full", "The disk is full. Nothing was changed.");
    throw new UserError(
      "bad_backup",
      `${file} is damaged, or was made by a newer Household Coach. Nothing was changed. Try another backup.`,
    );
  }
}

/** Makes the backup's database ready to move in. Gives whether what was revoked since has been taken out of it. */
async function prepareDatabase(home: Home, scratch: Home, backupKey: string | null): Promise<boolean> {
  const key = await ensureKey(home, "db_key");
  await adoptDatabase(scratch, backupKey, key);
  refuseIfInUse(home, key);
  return dropRevoked(home, scratch, key);
}

/** Leaves the home with the key that its owner wrote down: its own once seen, else the backup's. True if they differ. */
async function settleRecoveryKey(home: Home, kept: Home | null, key: string | null, { kind }: Opener) {
  const own = await readSecret(home, "recovery_key");
  if (!key || key === own) return false;
  if (own && (!kept || (await isKeySeen(home)))) return true;
  // It still opens the backups of what was replaced.
  if (own && kept) await adoptRecoveryKey(kept, own, { isSeen: false });
  await adoptRecoveryKey(home, key, { isSeen: kind === "key" });
  return false;
}

function refuseOverriddenKey({ env }: Home, key: string | null): void {
  if (!key || !env.COACH_PROPOSAL_KEY || env.COACH_PROPOSAL_KEY === key) return;
  throw new UserError(
    "other_key",
    "COACH_PROPOSAL_KEY is not the key that sealed the backup's proposals. Nothing was changed. Unset it, then restore.",
  );
}

// The memory's folder itself stays, with the lock that we hold in it.
async function swap(home: Home, scratch: Home, hasDatabase: boolean, secrets: string[]): Promise<Home | null> {
  const partsOf = ({ root, memory }: Home) =>
    [
      ...(hasDatabase ? ["ledger.db", "ledger.db-wal", "ledger.db-shm"] : []),
      "config.toml",
      ...readdirSync(memory).map((name) => `memory/${name}`),
    ].filter((part) => part !== "memory/.lock" && isPresent(join(root, part)));
  const moves = (from: Home, to: Home) =>
    partsOf(from).map((part): Move => [join(from.root, part), join(to.root, part)]);

  const kept = partsOf(home).length > 0 ? await homeForReplaced(home, secrets) : null;
  moveAll([...(kept ? moves(home, kept) : []), ...moves(scratch, home)]);
  for (const folder of [home.root, home.memory]) flushFolder(folder);
  return kept;
}

// A home of its own, with the keys, so that COACH_HOME can point at it.
async function homeForReplaced(home: Home, secrets: string[]): Promise<Home> {
  const root = join(home.root, "before-restore", new Date().toISOString().replaceAll(":", ""));
  mkdirSync(root, { recursive: true, mode: 0o700 });
  const kept = openHome({ ...home.env, COACH_HOME: root });
  for (const name of ["db_key", "proposal_key", ...secrets]) {
    const key = await readSecret({ ...home, env: { COACH_KEYCHAIN: home.env.COACH_KEYCHAIN } }, name);
    if (key) await writeSecret(kept, name, key);
  }
  return kept;
}

type Move = [from: string, to: string];

function moveAll(moves: Move[]): void {
  const done: Move[] = [];
  try {
    for (const move of moves) {
      renameSync(...move);
      done.push(move);
    }
  } catch (error) {
    for (const [from, to] of done.reverse()) renameSync(to, from);
    throw new UserError(
      "restore_failed",
      `The home's files cannot be moved (${errorCode(error)}). Nothing was changed. Close what uses them, or restore into a new home.`,
    );
  }
}
