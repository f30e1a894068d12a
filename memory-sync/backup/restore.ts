import { readFileSync } from "node:fs";
import { join } from "node:path";
import { userError } from "../../shared/base/errors/user-error.ts";
import { newCode } from "../../shared/base/text/secret-codes.ts";
import type { Restored } from "../../shared/home/ports/backups.ts";
import { readConfig } from "../config-store.ts";
import { errorCode, isPresent } from "../files.ts";
import { DATABASE_FILES, type Home, serverLock } from "../home.ts";
import { tryLock } from "../lock.ts";
import { gitPath, resetRepository } from "../memory/history/repository.ts";
import { readSecret } from "../secrets.ts";
import { unpack } from "./archive.ts";
import { type Manifest, manifestSchema } from "./contents.ts";
import { isCopy } from "./copy-mark.ts";
import { decrypt, type Opener } from "./encryption.ts";
import { readReplaced, refuseIfInUse } from "./replaced-database.ts";
import { limitAccess } from "./restored-access.ts";
import { chooseRecoveryKey, isMadeHere, refuseOverriddenKey } from "./restored-keys.ts";
import { adoptDatabase } from "./scratch.ts";
import { commit, type Swap, stagedHome, withStagingClear } from "./swap.ts";

/** Decides how the unpacked database, by now under the home's key, replaces the home's. It may throw to refuse. */
export type DatabaseSwap = (staged: Home, key: string) => Promise<Swap>;

/** Replaces the home's data with a backup's, once all of the backup has proved sound. No server may be running. */
export async function restoreBackup(home: Home, file: string, opener: Opener): Promise<Restored> {
  const unlock = tryLock(serverLock(home));
  if (!unlock) throw userError("server_running.restore");
  return restoreWith(home, file, opener, async (staged, key) => {
    if (!isPresent(staged.database)) return { alsoReplaced: [] };
    await refuseIfInUse(home, key);
    return { alsoReplaced: DATABASE_FILES };
  }).finally(unlock);
}

/** The steps of every restore. Nothing of the home changes before the last. */
export function restoreWith(home: Home, file: string, opener: Opener, swapDatabase: DatabaseSwap): Promise<Restored> {
  return withStagingClear(home, async () => {
    const staged = stagedHome(home, "new");
    const { created, keys, links } = await open(file, opener, staged);
    refuseOverriddenKey(home, keys);
    if (isPresent(gitPath(staged))) resetRepository(staged);

    const [isOwn, ownKey] = [await isMadeHere(home, keys), await readSecret(home, "db_key")];
    const key = ownKey ?? newCode();
    const replaced = await readReplaced(home, key);
    let lost: Restored["lost"] = { heldTokens: [], devices: [], clients: [] };
    const hasDatabase = isPresent(staged.database);
    if (hasDatabase) {
      await adoptDatabase(staged, keys.db_key, key);
      // A database with no account is a new one, which lacks the backup's tokens without having revoked them.
      lost = await limitAccess(staged, key, replaced, isOwn && replaced.hasAccounts);
    }
    const { adopted, hasOtherKey, orphans } = await chooseRecoveryKey(home, keys, replaced.hasAccounts);
    const plan = {
      secrets: {
        ...links,
        ...(hasDatabase && !ownKey && { db_key: key }),
        ...(keys.proposal_key && { proposal_key: keys.proposal_key }),
        ...(adopted && { recovery_key: adopted }),
      },
      isKeySeen: adopted ? opener.kind === "key" : null,
      isCopy: !isOwn || isCopy(home),
    };
    const swap = await swapDatabase(staged, key);
    const kept = await commit(home, plan, { ...swap, alsoReplaced: [...swap.alsoReplaced, ...orphans] });
    return { created, kept, lost, hasOtherKey, isCopy: plan.isCopy };
  });
}

async function open(file: string, opener: Opener, staged: Home): Promise<Manifest> {
  const plain = await decrypt(file, opener);
  try {
    await unpack(plain, staged.root);
    // Settings that this release does not know would stop every command.
    readConfig(staged);
    return manifestSchema.parse(JSON.parse(readFileSync(join(staged.root, "manifest.json"), "utf8")));
  } catch (error) {
    plain.destroy();
    if (errorCode(error) === "ENOSPC") throw userError("disk_full.restore");
    throw userError("bad_backup.damaged", { file });
  }
}
