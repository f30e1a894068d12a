import { and, desc, eq, inArray, like, lt } from "drizzle-orm";
import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { pack } from "../../../base/messages/json.ts";
import type { Message } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import { fingerprint } from "../../../base/text/fingerprint.ts";
import { inSeconds, MINUTE } from "../../../home/access/lifetimes.ts";
import { alertDeliveries, alertMessages } from "../../../home/database/alert-tables.ts";
import { insertMany } from "../../../home/database/columns.ts";
import type { Database, Records } from "../../../home/database/database.ts";
import type { Ports } from "../../../home/ports/ports.ts";
import { loadSettings } from "../../../ledger/settings/load-settings.ts";
import { faultIn, storedMessage } from "../wording.ts";
import { type ChannelName, prepare } from "./channels.ts";
import type { Post } from "./message.ts";

type Stored = typeof alertMessages.$inferSelect;

export type SentMessage = ReturnType<typeof sentOf>;

const KEPT_DAYS = 90;
// Far longer than a post may take, and shorter than the time to the next tick.
const UNCONFIRMED_SECONDS = 30 * MINUTE;

/** The messages on record, newest first. */
export async function listMessages(db: Database): Promise<SentMessage[]> {
  return (await db.select().from(alertMessages).orderBy(desc(alertMessages.at), alertMessages.id)).map(sentOf);
}

function sentOf({ problem, said, ...record }: Stored) {
  return { ...record, problem: problem === null ? null : storedMessage(problem, "problem", said) };
}

function failure(problem: Message) {
  return { state: "failed", problem: String(problem), said: pack({ problem }) } as const;
}

/** What a channel has been told of. A subject is one alert at one severity, or one week's summary. */
export async function toldTo(db: Database, channel: ChannelName): Promise<Set<string>> {
  const rows = await db.select().from(alertDeliveries).where(eq(alertDeliveries.channel, channel));
  return new Set(rows.map(({ subject }) => subject));
}

/** How many of a day's messages to a channel told of an urgent alert. An alert's subject ends in its severity. */
export async function urgentOn(db: Database, channel: ChannelName, date: IsoDate): Promise<number> {
  const messages = await db
    .selectDistinct({ id: alertMessages.id })
    .from(alertMessages)
    .innerJoin(alertDeliveries, eq(alertDeliveries.messageId, alertMessages.id))
    .where(
      and(eq(alertMessages.channel, channel), eq(alertMessages.date, date), like(alertDeliveries.subject, "% high")),
    );
  return messages.length;
}

/** Counts as failed the messages whose sender died on the way. They go again, since twice is better than never. */
export async function releaseUnconfirmed(records: Records): Promise<void> {
  const { db } = records;
  const isAbandoned = and(
    eq(alertMessages.state, "sending"),
    lt(alertMessages.at, inSeconds(records, -UNCONFIRMED_SECONDS)),
  );
  const abandoned = db.select({ id: alertMessages.id }).from(alertMessages).where(isAbandoned);
  await db.batch([
    db.delete(alertDeliveries).where(inArray(alertDeliveries.messageId, abandoned)),
    db
      .update(alertMessages)
      .set(failure(message("channel.unconfirmed")))
      .where(isAbandoned),
  ]);
}

/**
 * Tells a channel of some subjects, once. They are claimed before the message leaves and given back only if it fails,
 * so two processes never both send it. Null if another one has claimed a subject first.
 */
export async function sendOnce(ports: Ports, channel: ChannelName, due: Post, subjects: string[]) {
  const { db, sidecar, now } = ports;
  const [{ config }, { today }] = await Promise.all([sidecar.readHome(), loadSettings(ports)]);
  const at = now().toISOString();
  // A second try has the first one's id, by which a webhook can drop one that arrived without an answer.
  const id = `msg_${fingerprint([channel, ...(subjects.length > 0 ? subjects.toSorted() : [at])].join(), 16)}`;
  const post = prepare(ports, config, channel, due, id);
  const facts = { id, channel, purpose: due.purpose, date: today, at, text: String(due.text) };
  const record: Stored = { ...facts, state: "sending", problem: null, said: null };
  if (!(await claim(db, record, subjects))) return null;

  const outcome = await post().then(
    () => ({ state: "sent", problem: null }) as const,
    (error) => failure(faultIn(error)),
  );
  await db.batch([
    db.update(alertMessages).set(outcome).where(eq(alertMessages.id, id)),
    db.delete(alertMessages).where(lt(alertMessages.date, addDays(today, -KEPT_DAYS))),
    ...(outcome.problem ? [db.delete(alertDeliveries).where(eq(alertDeliveries.messageId, id))] : []),
  ]);
  return { ...sentOf({ ...record, ...outcome }), state: outcome.state };
}

async function claim(db: Database, record: Stored, subjects: string[]): Promise<boolean> {
  const { id: messageId, channel } = record;
  try {
    await db.batch([
      db.insert(alertMessages).values(record).onConflictDoUpdate({ target: alertMessages.id, set: record }),
      ...insertMany(
        db,
        alertDeliveries,
        subjects.map((subject) => ({ channel, subject, messageId })),
      ),
    ]);
    return true;
  } catch (error) {
    const told = await toldTo(db, channel);
    if (subjects.some((subject) => told.has(subject))) return false;
    throw error;
  }
}
