import { gt, inArray } from "drizzle-orm";
import type { Database } from "../home/database/database.ts";
import { pseudonymWords } from "../home/database/privacy-tables.ts";

export type PseudonymWords = ReturnType<typeof createPseudonymWords>;

// Well under SQLite's limit on a statement's parameters.
const ROWS_AT_ONCE = 500;

/**
 * The words that each pseudonym replaced, kept in the ledger so that every process can restore them. This outlives a
 * request, so it holds no database: workerd cancels a request that waits on another's connection.
 */
export function createPseudonymWords() {
  const stored = new Map<string, string>();
  const unsaved = new Map<string, string>();
  let lastId = 0;

  const save = async (db: Database): Promise<void> => {
    const rows = [...unsaved].slice(0, ROWS_AT_ONCE).map(([code, words]) => ({ code, words }));
    if (rows.length === 0) return;
    const codes = rows.map(({ code }) => code);
    await db.batch([
      db.delete(pseudonymWords).where(inArray(pseudonymWords.code, codes)),
      db.insert(pseudonymWords).values(rows),
    ]);
    for (const { code, words } of rows) {
      stored.set(code, words);
      unsaved.delete(code);
    }
    await save(db);
  };

  return {
    get: (code: string) => unsaved.get(code) ?? stored.get(code),
    /** Holds the words until `save`. */
    note(code: string, words: string) {
      if (stored.get(code) !== words) unsaved.set(code, words);
    },
    save,
    /** Reads what other processes have stored since the last time. */
    async refresh(db: Database) {
      for (const { id, code, words } of await db.select().from(pseudonymWords).where(gt(pseudonymWords.id, lastId))) {
        stored.set(code, words);
        lastId = Math.max(lastId, id);
      }
    },
  };
}
