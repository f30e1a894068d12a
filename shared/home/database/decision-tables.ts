import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { transactions } from "./ledger-tables.ts";

const transactionId = (name: string) =>
  integer(name)
    .notNull()
    .references(() => transactions.id, { onDelete: "cascade" });

/** What the user decided about one transaction. A column is null where they decided nothing. */
export const decisions = sqliteTable("decisions", {
  transactionId: transactionId("transaction_id").primaryKey(),
  category: text(),
  /** Set when the category also teaches similar rows. Of two lessons that disagree, the higher number wins. */
  lesson: integer(),
  /** The split as it was typed. If a pending amount changes later, the parts are scaled on reading. */
  parts: text({ mode: "json" }).$type<{ amountMinor: number; category: string }[]>(),
  tags: text({ mode: "json" }).$type<string[]>(),
  note: text(),
  /** Whose transaction it is: a member's id, or `joint`. */
  member: text(),
});

/** The user's word that two rows are, or are not, the legs of one transfer. Automatic links are derived. */
export const transferDecisions = sqliteTable(
  "transfer_decisions",
  {
    outId: transactionId("out_id"),
    inId: transactionId("in_id"),
    linked: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.outId, table.inId] }), index("transfer_decisions_by_in").on(table.inId)],
);

/** The transactions that the user removed. They stay stored, so that no later export brings them in as new. */
export const removedRows = sqliteTable("removed_rows", {
  transactionId: transactionId("transaction_id").primaryKey(),
});

/** The categories that the household added, as `group.leaf`. */
export const ownCategories = sqliteTable("own_categories", {
  id: text().primaryKey(),
});
