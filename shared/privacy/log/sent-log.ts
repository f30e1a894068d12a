import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { desc, inArray, isNotNull, lte, notInArray, sql } from "drizzle-orm";
import { userError } from "../../base/errors/user-error.ts";
import type { Records } from "../../home/database/database.ts";
import { sentFramings, sentLog } from "../../home/database/privacy-tables.ts";

/** A text that is about to go to a model or an MCP client. */
export type Sending = Pick<typeof sentLog.$inferInsert, "channel" | "recipient" | "kind" | "subject" | "text">;

/** A system prompt and tool definitions, under their hash. */
export type Framing = typeof sentFramings.$inferInsert;

/** The log keeps about this many characters, and drops its oldest entries beyond that. */
const LOG_SIZE = 20_000_000;
// What an entry costs besides its text, so that a flood of short ones is bounded too.
const ENTRY_SIZE = 200;
// The log is trimmed each time that it has grown by this share of its size.
const TRIM_STEP = 1 / 20;

/** A system prompt and tools as the log stores them: once, however many entries refer to them. */
export function framingOf(system: string, tools: unknown[]): Framing {
  const text = JSON.stringify({ system, tools });
  return { hash: bytesToHex(sha256(utf8ToBytes(text))).slice(0, 16), text };
}

/** Logs something before it is sent. If this throws, it must not be sent. */
export async function logSending(records: Records, sending: Sending, framing?: Framing, most = LOG_SIZE) {
  const { db, now } = records;
  const size = sending.text.length + ENTRY_SIZE;
  const runningSize = sql`coalesce((select running_size from sent_log order by id desc limit 1), 0) + ${size}`;
  try {
    const [[entry]] = await db.batch([
      db
        .insert(sentLog)
        .values({ ...sending, at: now().toISOString(), framing: framing?.hash, runningSize })
        .returning({ total: sentLog.runningSize }),
      ...(framing ? [db.insert(sentFramings).values(framing).onConflictDoNothing()] : []),
    ]);
    const total = entry?.total ?? 0;
    if (total > most && total % (most * TRIM_STEP) < size) await trim(records, total - most);
  } catch (cause) {
    throw Object.assign(userError("failed.privacy_log"), { cause });
  }
}

async function trim({ db }: Records, upTo: number): Promise<void> {
  const inUse = db.select({ hash: sentLog.framing }).from(sentLog).where(isNotNull(sentLog.framing));
  await db.batch([
    db.delete(sentLog).where(lte(sentLog.runningSize, upTo)),
    db.delete(sentFramings).where(notInArray(sentFramings.hash, inUse)),
  ]);
}

/** The latest entries, oldest first, and the framings that they name, by hash. */
export async function readSentLog({ db }: Records, last: number) {
  const named = db.select({ hash: sentLog.framing }).from(sentLog).orderBy(desc(sentLog.id)).limit(last);
  const [rows, framings] = await db.batch([
    db.select().from(sentLog).orderBy(desc(sentLog.id)).limit(last),
    db.select().from(sentFramings).where(inArray(sentFramings.hash, named)),
  ]);
  return {
    entries: rows.reverse().map(({ runningSize: _, ...entry }) => entry),
    framings: Object.fromEntries(framings.map(({ hash, text }) => [hash, JSON.parse(text) as unknown])),
  };
}
