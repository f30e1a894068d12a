import { index, integer, sqliteTable, text, unique } from "drizzle-orm/sqlite-core";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { StatementAccount, StatementRow } from "../../base/money/statement.ts";
import { accounts, imports } from "./ledger-tables.ts";

/** `pending` waits for the user's first consent at the bank. */
const LINK_STATES = ["pending", "ok", "needs_consent"] as const;

/** A connection to a bank through a service. Its credential is in the keychain, under its id. */
export const bankLinks = sqliteTable("bank_links", {
  id: integer().primaryKey({ autoIncrement: true }),
  provider: text().notNull(),
  /** The bank's name. */
  label: text().notNull(),
  state: text({ enum: LINK_STATES }).notNull(),
  /** The day on which the consent ends, where it has an end. */
  consentUntil: text("consent_until").$type<IsoDate>(),
  /** What the connector keeps between calls. Nothing in it is a secret. */
  details: text({ mode: "json" }).$type<Record<string, unknown>>().notNull(),
  /** Where the next sync starts. It is committed with the rows that it follows. */
  cursor: text(),
  /** Rises with each commit, so that of two syncs that started together the slower one is dropped. */
  version: integer().notNull().default(0),
  /** The SHA-256 of the one-time `state` of a visit to the bank's page, and when that visit began. */
  visitHash: text("visit_hash"),
  visitAt: text("visit_at"),
  createdAt: text("created_at").notNull(),
  /** The last sync that succeeded. */
  lastSyncAt: text("last_sync_at"),
  failuresInARow: integer("failures_in_a_row").notNull().default(0),
  /** What went wrong in the last sync, or what the service had to say. For the owner only. */
  problem: text(),
});

const linkId = () =>
  integer("link_id")
    .notNull()
    .references(() => bankLinks.id, { onDelete: "cascade" });

/** `auto` leaves it to the next sync, and `ask` is what a sync sets when it cannot tell. */
const PLACEMENTS = ["auto", "ask", "new", "chosen", "ignored"] as const;

/** An account that a link shows, and where its rows go. */
export const bankAccounts = sqliteTable(
  "bank_accounts",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    linkId: linkId(),
    /** The service's lasting id for the account. */
    key: text().notNull(),
    currency: text().notNull(),
    details: text({ mode: "json" }).$type<StatementAccount>().notNull(),
    placement: text({ enum: PLACEMENTS }).notNull(),
    /** The ledger's account that the user chose, or that a sync suggests. Once there is an import, that one's counts. */
    accountId: integer("account_id").references(() => accounts.id, { onDelete: "set null" }),
    /** The one import that every sync of this account extends. */
    importId: integer("import_id").references(() => imports.id, { onDelete: "set null" }),
  },
  (table) => [unique().on(table.linkId, table.key)],
);

/** The booked rows that were read for an account before it was placed, where the bank may not give them again. */
export const bankHistories = sqliteTable("bank_histories", {
  bankAccountId: integer("bank_account_id")
    .primaryKey()
    .references(() => bankAccounts.id, { onDelete: "cascade" }),
  readOn: text("read_on").$type<IsoDate>().notNull(),
  rows: text({ mode: "json" }).$type<Omit<StatementRow, "line">[]>().notNull(),
});

/** The recent calls that count against a service's limit. */
export const bankRequests = sqliteTable("bank_requests", { linkId: linkId(), at: text().notNull() }, (table) => [
  index("bank_requests_by_link").on(table.linkId, table.at),
]);
