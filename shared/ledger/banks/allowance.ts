import { and, eq, lte, min, sql } from "drizzle-orm";
import { UserError } from "../../base/errors/user-error.ts";
import { plural } from "../../base/text/words.ts";
import { bankRequests } from "../../home/database/bank-tables.ts";
import type { Records } from "../../home/database/database.ts";
import type { Connector } from "./connector.ts";

/** Counts one call before it is made, so that one cut short counts too, in this process and every other. */
export async function spend(
  { db, now }: Records,
  { title, limit }: Connector,
  linkId: number,
  spare = 0,
): Promise<void> {
  const at = now();
  const spanMs = limit.seconds * 1000;
  const own = eq(bankRequests.linkId, linkId);
  const [, counted, [oldest]] = await db.batch([
    db.delete(bankRequests).where(and(own, lte(bankRequests.at, new Date(at.getTime() - spanMs).toISOString()))),
    db
      .insert(bankRequests)
      .select(sql`select ${linkId}, ${at.toISOString()} where ${db.$count(bankRequests, own)} < ${limit.most - spare}`)
      .returning(),
    db
      .select({ at: min(bankRequests.at) })
      .from(bankRequests)
      .where(own),
  ]);
  if (counted.length > 0) return;
  const waitMs = new Date(oldest?.at ?? at).getTime() + spanMs - at.getTime();
  const cause = `${title} allows ${limit.most} calls in ${spoken(spanMs)}, and they are used up.`;
  throw new UserError("bank_limit", `${cause} Try again in ${spoken(waitMs)}.`);
}

function spoken(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  return minutes > 90 ? plural(Math.ceil(minutes / 60), "hour") : plural(minutes, "minute");
}
