import { rmSync } from "node:fs";
import { join } from "node:path";
import { userError } from "../../shared/base/errors/user-error.ts";
import { withFileApart } from "../database/apart.ts";
import { readsWhole } from "../database/damage.ts";
import { sqlText } from "../database/driver.ts";
import { isNewer } from "../database/migrate.ts";
import { type Home, openHome } from "../home.ts";
import { countLedger } from "./holdings.ts";

/** Does some work with an empty home on the real one's disk. Its folder is always the same, so hold the memory's lock. */
export async function withScratchHome<Result>(home: Home, work: (scratch: Home) => Promise<Result>): Promise<Result> {
  const root = join(home.root, ".scratch");
  const remove = () => rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  remove();
  try {
    return await work(openHome({ ...home.env, COACH_HOME: root }));
  } finally {
    remove();
  }
}

/** Throws unless a copy of the database opens with a key and is sound. Gives how full it is. */
export function checkDatabase(scratch: Home, key: string | null): ReturnType<typeof countLedger> {
  return withFileApart(scratch.database, key, async ({ rows }) => {
    if (await readsWhole(rows)) return countLedger(rows);
    throw userError("bad_database.in_backup");
  });
}

/** Encrypts a backup's database with the key of the home that restores it, and checks that this release can use it. */
export async function adoptDatabase(scratch: Home, oldKey: string | null, newKey: string): Promise<void> {
  await withFileApart(scratch.database, oldKey, async (copy) => {
    await copy.exec("pragma journal_mode = delete");
    if (newKey !== oldKey) await copy.exec(`pragma rekey = ${sqlText(newKey)}`);
  });
  await checkDatabase(scratch, newKey);
  await withFileApart(scratch.database, newKey, async (copy) => {
    if (await isNewer(copy.rows)) throw userError("newer_database.in_backup");
    await copy.exec("pragma journal_mode = wal");
  });
}
