import { desc, eq } from "drizzle-orm";
import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { newCode } from "../../base/text/secret-codes.ts";
import { insights } from "../../home/database/coach-tables.ts";
import type { Records, SqlStatement } from "../../home/database/database.ts";
import { restoreAll } from "../../privacy/restore.ts";
import type { Receipt, ShownFigure } from "../tracing/receipts/receipt.ts";
import { shownFigures } from "../tracing/receipts/shown.ts";

type Stored = typeof insights.$inferSelect;

export interface Insight extends Omit<Stored, "figures" | "findings"> {
  figures: ShownFigure[];
  findings: (Stored["findings"][number] & { receipt?: Receipt })[];
}

export type NewInsight = Pick<Insight, "kind" | "title" | "body" | "evidence" | "unverifiedNumbers" | "suspicious"> &
  Partial<Insight>;

const MOST_UNREAD = 200;

/** Stores a new insight, and gives its id. No report depends on insights, so the ledger's revision does not change. */
export async function storeInsight(
  { db, now }: Records,
  insight: NewInsight,
  alongside: SqlStatement[] = [],
): Promise<string> {
  const id = `cin_${newCode().slice(0, 10)}`;
  const insert = db
    .insert(insights)
    .values({ findings: [], masked: false, status: "new", ...insight, id, createdAt: now().toISOString() });
  await db.batch([insert, ...alongside]);
  return id;
}

/** Refuses while too many insights are unread: a model in a loop must not be able to fill the disk. */
export async function checkRoomForInsight({ db }: Records): Promise<void> {
  if ((await db.$count(insights, eq(insights.status, "new"))) < MOST_UNREAD) return;
  throw userError("too_many_insights.unread", { most: MOST_UNREAD });
}

/** Every insight, newest first. One whose snooze has run out is new again. */
export async function listInsights({ db }: Records, today: IsoDate): Promise<Insight[]> {
  const stored = (await db.select().from(insights).orderBy(desc(insights.createdAt))) as Insight[];
  return stored.map((insight) =>
    insight.snoozedUntil && insight.snoozedUntil <= today ? { ...insight, status: "new", snoozedUntil: null } : insight,
  );
}

/** An insight with the real names back in, for the owner. */
export function restoreInsight({ figures, ...insight }: Insight, restore: (text: string) => string): Insight {
  return { ...restoreAll(insight, restore), figures: shownFigures(insight.body, figures, restore) };
}

/** The figures of a kept answer, with their receipts. One that was kept before there were receipts has none. */
export async function figuresOfInsight({ db }: Records, id: string): Promise<ShownFigure[]> {
  const [kept] = await db.select({ figures: insights.figures }).from(insights).where(eq(insights.id, id));
  return (kept?.figures ?? []) as ShownFigure[];
}

export async function setInsightStatus(
  { db }: Records,
  id: string,
  status: Insight["status"],
  snoozedUntil: IsoDate | null = null,
): Promise<void> {
  const { rowsAffected } = await db.update(insights).set({ status, snoozedUntil }).where(eq(insights.id, id));
  if (rowsAffected === 0) throw userError("unknown_insight.id", { id });
}
