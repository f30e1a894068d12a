import { and, eq, ne } from "drizzle-orm";
import { daysBetween, monthOf } from "../../../base/dates/dates.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import { type DIGEST_KINDS, digests } from "../../../home/database/coach-tables.ts";
import type { Database, SqlStatement } from "../../../home/database/database.ts";
import { COPY_NOTICE } from "../../../home/ports/restored-copy.ts";
import type { HouseholdView } from "../../../view/household/view.ts";

export type DigestKind = (typeof DIGEST_KINDS)[number];

/** Why a digest is not due, or null if it is. It looks at the last one made, not at the clock's ticks, so a missed run is caught up. */
export async function whyNotDue(db: Database, view: HouseholdView, kind: DigestKind): Promise<Message | string | null> {
  if (view.isCopy) return COPY_NOTICE;
  if (view.transactions.length === 0) return message("digest.no_data");
  const last = (await db.select().from(digests)).find((digest) => digest.kind === kind);
  if (!last) return null;
  const isRecent =
    kind === "weekly" ? daysBetween(last.date, view.today) < 7 : monthOf(last.date) === monthOf(view.today);
  if (isRecent) return message("digest.recent", { kind, date: last.date });
  return last.dataMark === dataMarkOf(view) ? message("digest.nothing_new", { kind, date: last.date }) : null;
}

/** The statements that note today's digest of a kind. Unless it is forced, they fail if another process has made it. */
export function markDigested(db: Database, view: HouseholdView, kind: DigestKind, force: boolean): SqlStatement[] {
  return [
    db.delete(digests).where(and(eq(digests.kind, kind), force ? undefined : ne(digests.date, view.today))),
    db.insert(digests).values({ kind, date: view.today, dataMark: dataMarkOf(view) }),
  ];
}

function dataMarkOf({ transactions }: HouseholdView): string {
  return `${transactions.at(-1)?.date} ${transactions.length}`;
}
