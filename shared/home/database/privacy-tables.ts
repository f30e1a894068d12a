import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** One row: the household's own key for hashing merchants and references. */
export const pseudonymKey = sqliteTable("pseudonym_key", {
  id: integer().primaryKey(),
  hex: text().notNull(),
});

/** The number in pseudonyms such as `adult-1`. Rows are never deleted, so a number never changes hands. */
export const ordinals = sqliteTable(
  "ordinals",
  { kind: text().notNull(), key: text().notNull(), ordinal: integer().notNull() },
  (table) => [primaryKey({ columns: [table.kind, table.key] })],
);

/** What was given to a model or to an outside client, word for word. */
export const sentLog = sqliteTable("sent_log", {
  id: integer().primaryKey({ autoIncrement: true }),
  at: text().notNull(),
  channel: text({ enum: ["backend", "mcp-http", "mcp-stdio", "rest", "cli"] }).notNull(),
  recipient: text().notNull(),
  kind: text({ enum: ["message", "tool_results", "result", "error"] }).notNull(),
  /** The backend's model, or the client's tool. */
  subject: text().notNull(),
  /** The hash of the system prompt and tool definitions that went with it, in `sentFramings`. */
  framing: text(),
  /** The characters logged so far, this row's included, so that the log's size needs no sum over all rows. */
  runningSize: integer("running_size").notNull(),
  text: text().notNull(),
});

/** A system prompt with its tool definitions. They go with every turn, and are kept once. */
export const sentFramings = sqliteTable("sent_framings", {
  hash: text().primaryKey(),
  text: text().notNull(),
});

/** The outside clients that have lately been given instruction-like text. */
export const suspiciousClients = sqliteTable("suspicious_clients", {
  key: text().primaryKey(),
  expiresAt: text("expires_at").notNull(),
});

/** The words that the user chose to hide from every model, or to let through although they look private. */
export const wordChoices = sqliteTable("word_choices", {
  /** The word without case or accents, so that it is on one list only. */
  key: text().primaryKey(),
  /** As the user wrote it. It may be several words, such as a street. */
  word: text().notNull(),
  choice: text({ enum: ["hidden", "freed"] }).notNull(),
});

/** The words that a pseudonym took the place of, as they were last written. A new spelling gets a new id. */
export const pseudonymWords = sqliteTable("pseudonym_words", {
  id: integer().primaryKey({ autoIncrement: true }),
  /** The pseudonym's eight hex digits, or all of one such as `adult-1`. */
  code: text().notNull().unique(),
  words: text().notNull(),
});

/** The latest questions as they were typed. The jobs' own log is not encrypted, and has only what the model read. */
export const typedQuestions = sqliteTable("typed_questions", {
  id: integer().primaryKey({ autoIncrement: true }),
  jobId: text("job_id").notNull().unique(),
  text: text().notNull(),
});
