import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What the user said of a recurring series. A correction is null where they left it to the detector. */
export const seriesDecisions = sqliteTable("series_decisions", {
  seriesId: text("series_id").primaryKey(),
  /** Its latest payments at the time, by which it is known again after an import is undone and made again. */
  marks: text({ mode: "json" }).$type<string[]>().notNull(),
  verdict: text({ enum: ["confirmed", "dismissed"] }).notNull(),
  cadence: text(),
  kind: text(),
  /** The amount, the next date and the end hold until a payment later than `asOf` says otherwise. */
  amountMinor: integer("amount_minor"),
  nextDate: text("next_date"),
  ended: integer({ mode: "boolean" }),
  /** The date of its latest payment at the time. */
  asOf: text("as_of").notNull(),
});

/** Findings that the user does not want to see again, such as a price change, by their id. */
export const dismissals = sqliteTable("dismissals", {
  id: text().primaryKey(),
});
