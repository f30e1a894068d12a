import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { IsoDate } from "../../base/dates/dates.ts";
import { ALERT_KINDS, ALERT_SEVERITIES } from "./alert-kinds.ts";

/** `suppressed` is what the app calls muted. */
const ALERT_STATES = ["new", "sent", "acked", "snoozed", "suppressed"] as const;

/** One row for each situation that raised an alert. Its words hold real names, and are for the owner only. */
export const alerts = sqliteTable("alerts", {
  id: text().primaryKey(),
  kind: text({ enum: ALERT_KINDS }).notNull(),
  severity: text({ enum: ALERT_SEVERITIES }).notNull(),
  /** The gravest that it has been. Only a step above this counts as a rise. */
  peak: text({ enum: ALERT_SEVERITIES }).notNull(),
  title: text().notNull(),
  detail: text().notNull(),
  /** The title and the detail as messages, from `pack`. Null in a row of an older version. */
  said: text(),
  /** What is at stake, without sign. */
  amountMinor: integer("amount_minor"),
  currency: text(),
  /** The page of the web app on which it is dealt with. */
  link: text().notNull(),
  state: text({ enum: ALERT_STATES }).notNull(),
  snoozedUntil: text("snoozed_until").$type<IsoDate>(),
  raisedOn: text("raised_on").$type<IsoDate>().notNull(),
  resolvedOn: text("resolved_on").$type<IsoDate>(),
});

export const ALERT_CHANNELS = ["ntfy", "webhook"] as const;

/** Each message for a channel, word for word. It is written before it leaves: `sending` stays if the run was killed. */
export const alertMessages = sqliteTable("alert_messages", {
  id: text().primaryKey(),
  channel: text({ enum: ALERT_CHANNELS }).notNull(),
  purpose: text({ enum: ["alerts", "summary", "test"] }).notNull(),
  date: text().$type<IsoDate>().notNull(),
  at: text().notNull(),
  text: text().notNull(),
  state: text({ enum: ["sending", "sent", "failed"] }).notNull(),
  problem: text(),
  /** The problem as a message, from `pack`. */
  said: text(),
});

/** What has been sent to each channel. The primary key keeps two runs from sending the same thing. */
export const alertDeliveries = sqliteTable(
  "alert_deliveries",
  {
    channel: text({ enum: ALERT_CHANNELS }).notNull(),
    /** An alert with the day on which it was raised and its severity, or the week of a summary. */
    subject: text().notNull(),
    messageId: text("message_id").notNull(),
  },
  (table) => [primaryKey({ columns: [table.channel, table.subject] })],
);
