import { isUtf8 } from "node:buffer";
import type { Client } from "@libsql/client";
import { isDamage } from "../../shared/base/errors/storage-faults.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import type { Home } from "../home.ts";
import { hasCode, type RowReader, rowReader } from "./connection.ts";

// The file is encrypted but not authenticated, so one flipped bit turns 16 bytes into noise. SQLite notices noise in
// its own structures and not in a text, on which the driver aborts the process. So texts are read here as bytes.

const PROBLEMS = "select count(*) from pragma_integrity_check(1) where integrity_check <> 'ok'";

// For each table, the query that gives all its texts.
const TEXT_QUERIES = `
  select printf('select %s from "%w"', group_concat(printf('cast(group_concat("%w") as blob)', c.name)), t.name)
  from sqlite_master t, pragma_table_info(t.name) c
  where t.type = 'table' and c.type like 'text' group by t.name`;

// For each table, the query that counts its rows with a value of the wrong kind, as after noise in a row's header.
const KIND_QUERIES = `
  select printf('select count(*) from "%w" where %s', t.name, group_concat(printf('typeof("%w") not in (''null'', %s)',
    c.name, iif(c.type like 'text', '''text''', '''integer'', ''real''')), ' or '))
  from sqlite_master t, pragma_table_info(t.name) c
  where t.type = 'table' and lower(c.type) in ('text', 'integer', 'real') group by t.name`;

/** Reads the whole database, and says whether its pages, its indexes and its values are sound. */
export function isWhole(client: Client): Promise<boolean> {
  return readsWhole(rowReader(client));
}

/** The same check, through any way of reading. */
export async function readsWhole(rows: RowReader): Promise<boolean> {
  const valuesOf = async (sql: string) => (await rows(sql)).flat();
  const givesText = async (sql: string) =>
    (await valuesOf(sql)).every((bytes) => bytes === null || isUtf8(bytes as ArrayBuffer));
  try {
    if (
      !(await givesText(
        "select cast(group_concat(type || name || tbl_name || ifnull(sql, '')) as blob) from sqlite_master",
      ))
    )
      return false;
    if ((await valuesOf(PROBLEMS))[0] !== 0) return false;
    for (const query of await valuesOf(KIND_QUERIES)) if ((await valuesOf(String(query)))[0] !== 0) return false;
    for (const query of await valuesOf(TEXT_QUERIES)) if (!(await givesText(String(query)))) return false;
    return true;
  } catch (error) {
    // That code may also mean a wrong key, which the caller has to say.
    if (isDamage(error) && !hasCode(error, "SQLITE_NOTADB")) return false;
    throw error;
  }
}

/** The error for a damaged database, with the way back. A wrong key looks the same as a damaged first page. */
export async function damagedDatabase(home: Home, { mayBeKey = false } = {}): Promise<UserError> {
  const doubt = mayBeKey ? ", or the key is wrong (COACH_DB_KEY overrides the stored one)" : "";
  return new UserError("bad_database", `${home.database} is a damaged database${doubt}. ${await wayBack(home)}`);
}

/** The error for a ledger that is gone from a home that had one, with the way back. */
export async function missingDatabase(home: Home): Promise<UserError> {
  const loss = `${home.database} is missing, though this home had a ledger. If you moved it, put it back.`;
  return new UserError("bad_database", `${loss} ${await wayBack(home)}`);
}

/** The error for a ledger whose place another file took while it was open. */
export function replacedDatabase(home: Home): UserError {
  return new UserError("bad_database", `${home.database} was replaced while in use. Start Household Coach again.`);
}

async function wayBack(home: Home): Promise<string> {
  const [{ backupStatus }, { describeOffer }] = await Promise.all([
    import("../backup/folder.ts"),
    import("../backup/offer.ts"),
  ]);
  const status = await backupStatus(home).catch(() => null);
  const offer = status && describeOffer(status);
  const afresh = "`coach start-afresh` gives an empty ledger, and keeps the memory and the backups.";
  if (offer) return `Restore a backup, or else ${afresh} ${offer}`;
  if (status && !status.isReachable)
    return `The backups are in ${status.folder}, which is not there. Plug its disk in, then run \`coach restore FILE\`. Or else ${afresh}`;
  const found = status?.backups.length
    ? "Each backup is empty or dated in the future: see `coach backup list`."
    : `No backup was found${status ? ` in ${status.folder}` : ""}.`;
  return `${found} With one to go back to, run \`coach restore FILE\`. Without, ${afresh}`;
}
