import { isUtf8 } from "node:buffer";
import type { Client } from "@libsql/client";
import { isDamage } from "../../shared/base/errors/storage-faults.ts";
import { type UserError, userError } from "../../shared/base/errors/user-error.ts";
import { type Message, message } from "../../shared/base/messages/message.ts";
import { backupStatus } from "../backup/folder.ts";
import { describeOffer } from "../backup/offer.ts";
import type { Home } from "../home.ts";
import { hasCode, type RowReader, rowReader } from "./connection.ts";

// The file is encrypted but not authenticated, so one flipped bit turns 16 bytes into noise. SQLite notices noise in
// its own structures and not in a text, on which the driver aborts the process. So texts are read here as bytes.

const SCHEMA = "select cast(group_concat(type || name || tbl_name || ifnull(sql, '')) as blob) from sqlite_master";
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
    if (!(await givesText(SCHEMA))) return false;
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
  return userError("bad_database.damaged", { file: home.database, mayBeKey, wayBack: await wayBack(home) });
}

/** The error for a ledger that is gone from a home that had one, with the way back. */
export async function missingDatabase(home: Home): Promise<UserError> {
  return userError("bad_database.missing", { file: home.database, wayBack: await wayBack(home) });
}

async function wayBack(home: Home): Promise<Message> {
  const status = await backupStatus(home).catch(() => null);
  if (!status) return message("way_back.none", { found: "unknown", folder: "" });
  const [offer, { folder, isReachable, backups }] = [describeOffer(status), status];
  if (offer) return message("way_back.offer", { offer });
  if (!isReachable) return message("way_back.unplugged", { folder });
  return message("way_back.none", { found: backups.length > 0 ? "useless" : "none", folder });
}
