import { isUtf8 } from "node:buffer";
import { QUESTIONS_VIEW } from "../../shared/home/memory/files.ts";
import type { Holdings } from "../../shared/home/ports/backups.ts";
import type { RowReader } from "../database/connection.ts";

// The tables of what the user chose or typed, which no statement brings back. An older database lacks some.
const DECISIONS = `balances decisions dismissals own_categories removed_rows series_decisions subscription_alternatives
  subscription_decisions transfer_decisions typed_rates word_choices`.split(/\s+/);

/** What is counted for a backup without a database. */
export const NO_LEDGER = { ledger: 0, transactions: 0, decisions: 0 };

/** Counts a database's transactions and decisions. It reads no text, since a damaged one would abort the driver. */
export async function countLedger(rows: RowReader): Promise<Omit<Holdings, "memory">> {
  const numberFrom = async (sql: string) => Number((await rows(sql))[0]?.[0]);
  const count = async (table: string) =>
    (await numberFrom(`select count(*) from sqlite_master where name = '${table}'`)) &&
    numberFrom(`select count(*) from ${table}`);
  let decisions = 0;
  for (const table of DECISIONS) decisions += await count(table);
  return { ledger: await numberFrom("pragma application_id"), transactions: await count("transactions"), decisions };
}

/** What a file of an archive adds to the memory's count: its lines of text, or one. The history adds nothing. */
export function countMemory(path: string, bytes: Buffer): number {
  if (!isUsersOwn(path)) return 0;
  return isUtf8(bytes) ? (bytes.toString().match(/\S.*/g)?.length ?? 0) : 1;
}

// The view of the open questions is made from the rest, and shrinks as they are answered.
function isUsersOwn(path: string): boolean {
  return path.startsWith("memory/") && !path.includes("/.") && path !== `memory/${QUESTIONS_VIEW}`;
}
