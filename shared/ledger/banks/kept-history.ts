import { eq, sql } from "drizzle-orm";
import { addDays, earlierOf } from "../../base/dates/dates.ts";
import type { Period } from "../../base/dates/periods.ts";
import { bankAccounts, bankHistories } from "../../home/database/bank-tables.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import type { AccountFeed } from "./connector.ts";
import { spanOfBooked } from "./same-account.ts";

/** The rows that were read for an account while it waited to be placed. */
export type KeptHistory = typeof bankHistories.$inferSelect;

/** Keeps a feed's booked rows until its account is placed. Rows that were kept before stay: they go further back. */
export function keepHistory(db: Database, linkId: number, { key, asOf, rows }: AccountFeed): SqlStatement {
  const bankAccountId = sql`(select id from ${bankAccounts} where link_id = ${linkId} and key = ${key})`;
  const kept = { bankAccountId, readOn: asOf, rows: rows.filter(({ pending }) => !pending) };
  return db.insert(bankHistories).values(kept).onConflictDoNothing();
}

/** Deletes what was kept for an account. */
export function dropHistory(db: Database, bankAccountId: number): SqlStatement {
  return db.delete(bankHistories).where(eq(bankHistories.bankAccountId, bankAccountId));
}

/** A feed and its period, with the kept rows that the bank no longer gives. */
export function withHistory(feed: AccountFeed, period: Period | null, kept: KeptHistory | undefined) {
  if (!kept) return { feed, period };
  const oldest = spanOfBooked(feed)?.from;
  const older = kept.rows.filter(({ date }) => !oldest || date < oldest);
  // After a long wait, there are days in between that neither reading has.
  const isUnbroken = period && addDays(kept.readOn, 1) >= period.from;
  return {
    feed: { ...feed, rows: [...older, ...feed.rows] },
    period: isUnbroken ? { ...period, from: older.map(({ date }) => date).reduce(earlierOf, period.from) } : period,
  };
}
