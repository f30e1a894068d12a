import { eq } from "drizzle-orm";
import { userError } from "../../base/errors/user-error.ts";
import { fold } from "../../base/text/words.ts";
import { bankLinks } from "../../home/database/bank-tables.ts";
import type { Database, Records } from "../../home/database/database.ts";
import { writeLedger } from "../store/write.ts";

/** A bank link as it is stored. Its `label` and `problem` name the bank, so they are for the owner only. */
export type Link = typeof bankLinks.$inferSelect;

/** Every bank link, oldest first. */
export function listLinks({ db }: Pick<Records, "db">): Promise<Link[]> {
  return db.select().from(bankLinks).orderBy(bankLinks.id);
}

/** The link with a number, or the only one with a name. */
export async function requireLink(db: Database, wanted: number | string): Promise<Link> {
  const links = await listLinks({ db });
  const numbered = links.find(({ id }) => String(id) === String(wanted));
  const [link, rival] = numbered ? [numbered] : links.filter(({ label }) => fold(label) === fold(String(wanted)));
  if (link && !rival) return link;
  throw userError(rival ? "unknown_link.several" : "unknown_link.none", { wanted });
}

/** Changes a link. It goes through the ledger's revision, because the calendar shows consents. */
export function changeLink(db: Database, id: number, change: Partial<Link>): Promise<void> {
  const statements = [db.update(bankLinks).set(change).where(eq(bankLinks.id, id))];
  return writeLedger(db, async () => ({ statements, result: undefined }));
}
