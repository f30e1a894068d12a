import { integer, real, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What each run of a model used. */
export const llmUsage = sqliteTable("llm_usage", {
  id: integer().primaryKey({ autoIncrement: true }),
  at: text().notNull(),
  purpose: text().notNull(),
  backend: text().notNull(),
  model: text().notNull(),
  inputTokens: integer("input_tokens").notNull(),
  outputTokens: integer("output_tokens").notNull(),
  cacheReadTokens: integer("cache_read_tokens").notNull(),
  cacheWriteTokens: integer("cache_write_tokens").notNull(),
  /** Null when the model's price is unknown: a cost is never guessed. */
  costUsd: real("cost_usd"),
});

export const INSIGHT_KINDS = ["answer", "digest", "finding", "anomaly-explain", "review"] as const;
export const INSIGHT_STATUSES = ["new", "read", "done", "dismissed", "snoozed"] as const;

/** What a model found, or answered. An answer is kept as it was written, and its pseudonyms are turned back for the owner. */
export const insights = sqliteTable("insights", {
  id: text().primaryKey(),
  createdAt: text("created_at").notNull(),
  kind: text({ enum: INSIGHT_KINDS }).notNull(),
  title: text().notNull(),
  body: text().notNull(),
  findings: text({ mode: "json" }).$type<{ label: string; value: number; unit?: string }[]>().notNull(),
  /** The figures of the body. Their receipts hold real names, which a job's stored events must not. */
  figures: text({ mode: "json" }).$type<unknown[]>().notNull().default([]),
  evidence: text({ mode: "json" }).$type<string[]>().notNull(),
  unverifiedNumbers: text("unverified_numbers", { mode: "json" }).$type<string[]>().notNull(),
  suspicious: integer({ mode: "boolean" }).notNull(),
  /** Whether the model wrote something private itself, which it had not been given. */
  masked: integer({ mode: "boolean" }).notNull(),
  status: text({ enum: INSIGHT_STATUSES }).notNull(),
  snoozedUntil: text("snoozed_until"),
  /** These three are known only for the coach's own jobs. */
  skill: text(),
  backend: text(),
  model: text(),
});

export const DIGEST_KINDS = ["weekly", "monthly"] as const;

/** The latest digest of each kind: when it was made, and from what data. */
export const digests = sqliteTable("digests", {
  kind: text({ enum: DIGEST_KINDS }).primaryKey(),
  date: text().notNull(),
  /** The newest booking date and the number of transactions. While it stays the same, there is nothing new to say. */
  dataMark: text("data_mark").notNull(),
});
