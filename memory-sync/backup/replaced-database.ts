import { messageOf, userError } from "../../shared/base/errors/user-error.ts";
import { type FileApart, withFileApart } from "../database/apart.ts";
import { releaseClosed } from "../database/driver.ts";
import { errorCode, isPresent } from "../files.ts";
import type { Home } from "../home.ts";

// The database that a restore replaces may be damaged, and the driver aborts on a damaged text. So texts are read as
// hex, and `writable_schema` keeps SQLite from quoting a damaged name in an error.

/** What a restore needs to know of the database that it replaces. Credentials are hashes, in hex. */
export interface Replaced {
  hasAccounts: boolean;
  tokens: string[];
  passes: string[];
  /** Only those that have not been exchanged for newer ones. */
  oauthTokens: string[];
}

/** Refuses while another process has the home's database open: it would go on writing to the one that was replaced. */
export async function refuseIfInUse(home: Home, key: string | null): Promise<void> {
  await releaseClosed();
  // In this mode the first read needs the whole file, on which every open connection keeps a shared lock.
  const read = (database: FileApart) =>
    database.exec("pragma locking_mode = exclusive; select count(*) from sqlite_master");
  const failure = await withReplaced(home, key, read).catch((error) => error);
  if (!errorCode(failure)?.startsWith("SQLITE_BUSY")) return;
  throw userError("home_in_use.restore");
}

/** Reads the database that a restore will replace. One that is missing or damaged counts as having no credentials. */
export function readReplaced(home: Home, key: string): Promise<Replaced> {
  return withReplaced(home, key, async ({ rows }) => {
    const hashesIn = async (source: string) =>
      (await rows(`select hex(hash) from ${source}`).catch(noneIfOlder)).flat().map(String);
    return {
      hasAccounts: (await rows("select 1 from accounts limit 1")).length > 0,
      tokens: await hashesIn("tokens"),
      passes: await hashesIn("passes"),
      oauthTokens: await hashesIn("oauth_tokens where hash not in (select ifnull(parent, '') from oauth_tokens)"),
    };
  }).catch(() => ({ hasAccounts: false, tokens: [], passes: [], oauthTokens: [] }));
}

/** Gives no rows for a query of a table or a column that a database of an earlier release lacks. */
export function noneIfOlder(error: unknown): never[] {
  if (/^no such (table|column)/.test(messageOf(error))) return [];
  throw error;
}

async function withReplaced<Result>(home: Home, key: string | null, work: (database: FileApart) => Promise<Result>) {
  if (!isPresent(home.database)) throw new Error("There is no database.");
  return withFileApart(home.database, key, async (database) => {
    await database.exec("pragma writable_schema = on");
    return work(database);
  });
}
