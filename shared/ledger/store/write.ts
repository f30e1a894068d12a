import { getTableName, sql } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { causesOf, UserError, userError } from "../../base/errors/user-error.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { ledgerState } from "../../home/database/ledger-tables.ts";

/** What a write would do, worked out from the ledger as it was read. With no statements, nothing is written. */
export interface LedgerChange<Result> {
  statements: SqlStatement[];
  result: Result;
}

const ATTEMPTS = 40;

/**
 * The one way to change the ledger. `plan` reads what it needs and returns statements; they commit together, and
 * only if nobody else wrote in the meantime. Otherwise `plan` runs again, so it must change nothing by itself.
 */
export async function writeLedger<Result>(db: Database, plan: () => Promise<LedgerChange<Result>>): Promise<Result> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const revision = await readRevision(db);
    try {
      const { statements, result } = await plan();
      if (statements.length > 0) await db.batch([claimRevision(db, revision), ...statements]);
      return result;
    } catch (error) {
      // A plan that read across another write may refuse for a reason that never held, so it too runs again.
      const overtaken = error instanceof UserError ? (await readRevision(db)) !== revision : lostClaim(error);
      if (!overtaken) throw error;
    }
  }
  throw userError("ledger_busy.write");
}

/** The ledger's revision: it rises with every write. */
export async function readRevision(db: Database): Promise<number> {
  const [state] = await db.select().from(ledgerState);
  return state?.revision ?? 0;
}

/** The id that a table's next row will get. Inside `writeLedger`, a plan may rely on it. */
export async function nextId(db: Database, table: SQLiteTable): Promise<number> {
  const rows = await db.all<{ seq: number }>(sql`select seq from sqlite_sequence where name = ${getTableName(table)}`);
  return (rows[0]?.seq ?? 0) + 1;
}

// If the revision has moved, this sets it to null, which the table refuses, and the whole batch rolls back.
function claimRevision(db: Database, expected: number): SqlStatement {
  const revision = sql`case when ${ledgerState.revision} = ${expected} then ${expected + 1} end`;
  return db
    .insert(ledgerState)
    .values({ id: 1, revision: expected + 1 })
    .onConflictDoUpdate({ target: ledgerState.id, set: { revision } });
}

function lostClaim(error: unknown): boolean {
  return causesOf(error).some(({ message }) => message.includes("failed: ledger_state.revision"));
}
