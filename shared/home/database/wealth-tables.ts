import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** One item of a snapshot, negative for a debt. `absent` marks what did not exist yet, or any more. */
interface SnapshotPart {
  key: string;
  value: number;
  absent?: boolean;
}

/** The net worth as it was known on a day. Like a log, it is no part of the ledger and leaves its revision alone. */
export const netWorthSnapshots = sqliteTable("net_worth_snapshots", {
  date: text().primaryKey(),
  currency: text().notNull(),
  partial: integer({ mode: "boolean" }).notNull(),
  parts: text({ mode: "json" }).$type<SnapshotPart[]>().notNull(),
});
