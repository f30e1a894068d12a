import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Client, createClient } from "@libsql/client/sqlite3";
import { UserError } from "../../shared/errors/user-error.ts";
import { isWhole } from "../database/damage.ts";
import { isNewer } from "../database/migrate.ts";
import { type Home, openHome } from "../home.ts";

/** Lends an empty home inside the real one, so on its disk. Hold the memory's lock: there is one such place. */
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

/** Throws unless a copy of the database opens with a key and is sound. */
export function checkDatabase(scratch: Home, key: string | null): Promise<void> {
  return withCopy(scratch, key, async (client) => {
    if (!(await isWhole(client)))
      throw new UserError(
        "bad_database",
        "The backup holds a damaged database. Nothing was changed. Try another backup.",
      );
  });
}

/** Makes a copy of the database fit for a home that has another key. */
export async function adoptDatabase(scratch: Home, oldKey: string | null, newKey: string): Promise<void> {
  await withCopy(scratch, oldKey, async (client) => {
    await client.execute("pragma journal_mode = delete");
    if (newKey !== oldKey) await client.execute(`pragma rekey = '${newKey.replaceAll("'", "''")}'`);
  });
  await checkDatabase(scratch, newKey);
  await withCopy(scratch, newKey, async (client) => {
    if (await isNewer(client)) {
      throw new UserError(
        "newer_database",
        "The backup was made by a newer Household Coach. Nothing was changed. Update this copy, then restore.",
      );
    }
    await client.execute("pragma journal_mode = wal");
  });
}

async function withCopy(scratch: Home, key: string | null, work: (client: Client) => Promise<void>): Promise<void> {
  const client = createClient({ url: pathToFileURL(scratch.database).href, encryptionKey: key ?? undefined });
  try {
    await work(client);
  } finally {
    client.close();
  }
}
