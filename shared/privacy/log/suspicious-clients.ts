import { and, eq, gt } from "drizzle-orm";
import type { Records } from "../../home/database/database.ts";
import { suspiciousClients } from "../../home/database/privacy-tables.ts";

// We cannot see a client's conversation end, so the mark outlasts any likely one.
const MARK_LASTS_MS = 24 * 60 * 60 * 1000;

/** Notes that a client is being given instruction-like text. */
export async function markSuspicious({ db, now }: Records, key: string): Promise<void> {
  const expiresAt = new Date(now().getTime() + MARK_LASTS_MS).toISOString();
  await db
    .insert(suspiciousClients)
    .values({ key, expiresAt })
    .onConflictDoUpdate({ target: suspiciousClients.key, set: { expiresAt } });
}

/** Whether a client was given instruction-like text in the last day, by this process or another. */
export async function isSuspicious({ db, now }: Records, key: string): Promise<boolean> {
  const isLive = gt(suspiciousClients.expiresAt, now().toISOString());
  return (await db.$count(suspiciousClients, and(eq(suspiciousClients.key, key), isLive))) > 0;
}
