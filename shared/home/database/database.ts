import type { BatchItem } from "drizzle-orm/batch";
import type { LibSQLDatabase } from "drizzle-orm/libsql";

/** The household's database. Several statements go as one `batch`; nothing holds a transaction open. */
export type Database = LibSQLDatabase;

/** One statement of a batch. */
export type SqlStatement = BatchItem<"sqlite">;

/** The database and the clock: all that stored records with a date need. */
export interface Records {
  db: Database;
  now(): Date;
}
