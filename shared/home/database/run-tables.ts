import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { IsoDate } from "../../base/dates/dates.ts";

/** What came of one step of a daily run. */
export interface StepRecord {
  name: string;
  title: string;
  status: "ok" | "skipped" | "warning" | "failed";
  /** One line for the owner. It may name a bank or a file. */
  summary: string;
  at: string;
  milliseconds: number;
  /** How often it has failed in a row. */
  failures: number;
}

/** The latest daily runs. One with no `finishedAt` is under way, or was cut short. */
export const dailyRuns = sqliteTable("daily_runs", {
  id: integer().primaryKey({ autoIncrement: true }),
  /** The day whose run it is. */
  date: text().$type<IsoDate>().notNull(),
  trigger: text({ enum: ["clock", "manual"] }).notNull(),
  startedAt: text("started_at").notNull(),
  finishedAt: text("finished_at"),
  steps: text({ mode: "json" }).$type<StepRecord[]>().notNull(),
});
