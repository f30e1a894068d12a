import Connection from "libsql";
import { UserError } from "../../shared/errors/user-error.ts";
import { errorCode, isPresent } from "../files.ts";
import type { Home } from "../home.ts";

// The database that a restore replaces may be damaged, and the driver aborts on a damaged text. So nothing here reads
// a value out of it, and `writable_schema` keeps SQLite from quoting a damaged name in an error.

// A database with no account is a new one, which lacks the backup's credentials without having revoked them.
const DROP_REVOKED = `
  begin;
  create temp table in_use (accounts check (accounts > 0));
  insert into in_use select count(*) from main.accounts;
  delete from restored.tokens where hash not in (select hash from main.tokens);
  delete from restored.passes where hash not in (select hash from main.passes);
  delete from restored.oauth_tokens
    where hash not in (select hash from main.oauth_tokens) or hash in (select parent from main.oauth_tokens);
  commit;
  pragma restored.wal_checkpoint(truncate)`;

/** Refuses while another process has the home's database open: it would go on writing to the one that was replaced. */
export function refuseIfInUse(home: Home, key: string): void {
  // In this mode the first read needs the whole file, on which every open connection keeps a shared lock.
  const failure = failureOf(home, key, "pragma locking_mode = exclusive; select count(*) from sqlite_master");
  if (!errorCode(failure)?.startsWith("SQLITE_BUSY")) return;
  throw new UserError(
    "home_in_use",
    "Another program has this home open, such as an AI app that runs `coach mcp`. Nothing was changed. Close it, then restore.",
  );
}

/** Takes out of a restored database the credentials that the home has revoked or used up. False if it cannot tell. */
export function dropRevoked(home: Home, restored: Home, key: string): boolean {
  const attach = `attach '${restored.database.replaceAll("'", "''")}' as restored`;
  return failureOf(home, key, `${attach}; ${DROP_REVOKED}`) === null;
}

function failureOf(home: Home, encryptionKey: string, sql: string): unknown {
  if (!isPresent(home.database)) return new Error("There is no database.");
  let connection: Connection.Database | undefined;
  try {
    connection = new Connection(home.database, { encryptionKey, timeout: 1000 } as Connection.Options);
    connection.exec(`pragma writable_schema = on; ${sql}`);
    return null;
  } catch (error) {
    return error;
  } finally {
    connection?.close();
  }
}
