import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { isDamage } from "../../shared/base/errors/storage-faults.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { readConfig } from "../config-store.ts";
import { isPresent } from "../files.ts";
import { DATABASE_FILES, type Home, placeAside, serverLock } from "../home.ts";
import { tryLock } from "../lock.ts";
import { readSecret } from "../secrets.ts";
import { withFileApart } from "./apart.ts";
import { readsWhole } from "./damage.ts";
import { openDatabase } from "./open.ts";
import { allowNewLedger } from "./presence.ts";
import { sizeOf } from "./watch.ts";

/** Gives an empty ledger to a home whose own is missing or unreadable. `kept` is where the old files went, if any. */
export async function startAfresh(home: Home): Promise<{ kept: string | null }> {
  const config = readConfig(home);
  if (config.database.url) throw userError("not_afresh.on_server");
  const unlock = tryLock(serverLock(home));
  if (!unlock) throw userError("not_afresh.running");
  try {
    if (await isSound(home)) throw userError("not_afresh.whole");
    const kept = setAside(home);
    allowNewLedger(home);
    (await openDatabase(home, config)).close();
    return { kept };
  } finally {
    unlock();
  }
}

async function isSound(home: Home): Promise<boolean> {
  const key = await readSecret(home, "db_key");
  if (!key || !sizeOf(home)) return false;
  return withFileApart(home.database, key, ({ rows }) => readsWhole(rows)).catch((error) => {
    if (isDamage(error)) return false;
    throw error;
  });
}

function setAside(home: Home): string | null {
  const files = DATABASE_FILES.toReversed().filter((name) => isPresent(join(home.root, name)));
  if (files.length === 0) return null;
  const folder = join(home.root, placeAside("before-afresh"));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const file of files) renameSync(join(home.root, file), join(folder, file));
  return folder;
}
