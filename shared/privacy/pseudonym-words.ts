import { gt, inArray } from "drizzle-orm";
import type { Database } from "../home/database/database.ts";
import { pseudonymWords } from "../home/database/privacy-tables.ts";

/** The words behind pseudonyms. They are in the encrypted database, so every process finds the same way back. */
export interface PseudonymWords {
  get(code: string): string | undefined;
  /** Holds the words until `save`. */
  note(code: string, words: string): void;
  save(db: Database): Promise<void>;
  /** Reads what other processes have stored since the last time. */
  refresh(db: Database): Promise<void>;
}

// Well under SQLite's limit on a statement's parameters.
const ROWS_AT_ONCE = 500;

/** It outlives a request, so it keeps no database: workerd cancels a request that waits on another's connection. */
export function createPseudonymWords(): PseudonymWords {
  const stored = new Map<string, string>();
  const unsaved = new Map<string, string>();
  let lastId = 0;

  const save = async (db: Database) => {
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
    get: (code) => unsaved.get(code) ?? stored.get(code),
    note(code, words) {
      if (stored.get(code) !== words) unsaved.set(code, words);
    },
    save,
    async refresh(db) {
      for (const { id, code, words } of await db.select().from(pseudonymWords).where(gt(pseudonymWords.id, lastId))) {
        stored.set(code, words);
        lastId = Math.max(lastId, id);
      }
    },
  };
}
