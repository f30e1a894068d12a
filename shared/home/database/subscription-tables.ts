import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { DECISION_KINDS } from "./decision-kinds.ts";

export const RECORD_SOURCES = ["user", "coach-llm"] as const;

// What a record is about, and who made it. It names a series, a contract or both.
const recordColumns = () => ({
  id: integer().primaryKey({ autoIncrement: true }),
  seriesId: text("series_id"),
  contractId: text("contract_id"),
  /** The series' latest payments at the time, by which it is known again after an import is undone and made again. */
  marks: text({ mode: "json" }).$type<string[]>().notNull(),
  currency: text().notNull(),
  source: text({ enum: RECORD_SOURCES }).notNull(),
  recordedOn: text("recorded_on").notNull(),
  note: text(),
});

/** Offers that could replace a subscription, each with its source and date. */
export const subscriptionAlternatives = sqliteTable("subscription_alternatives", {
  ...recordColumns(),
  provider: text().notNull(),
  offerName: text("offer_name").notNull(),
  monthlyMinor: integer("monthly_minor").notNull(),
  switchingMinor: integer("switching_minor").notNull(),
  sourceUrl: text("source_url").notNull(),
  retrievedOn: text("retrieved_on").notNull(),
});

/** What was decided of a subscription. The amounts are monthly costs. Only a confirmed one counts. */
export const subscriptionDecisions = sqliteTable("subscription_decisions", {
  ...recordColumns(),
  decision: text({ enum: DECISION_KINDS }).notNull(),
  state: text({ enum: ["proposed", "confirmed", "rejected"] }).notNull(),
  beforeMinor: integer("before_minor").notNull(),
  afterMinor: integer("after_minor").notNull(),
  effectiveOn: text("effective_on").notNull(),
  /** Whether the model that proposed it had met instruction-like text. */
  suspicious: integer({ mode: "boolean" }).notNull(),
});
