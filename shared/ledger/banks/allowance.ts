import { and, eq, lte, min, sql } from "drizzle-orm";
import { userError } from "../../base/errors/user-error.ts";
import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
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
  throw userError("bank_limit.used_up", {
    service: title,
    most: limit.most,
    span: spoken(spanMs),
    wait: spoken(waitMs),
  });
}

function spoken(ms: number): Message {
  const minutes = Math.ceil(ms / 60_000);
  return message("bank.span", { isHours: minutes > 90, count: minutes > 90 ? Math.ceil(minutes / 60) : minutes });
}
