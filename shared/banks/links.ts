import { bankLinks } from "../database/bank-tables.ts";
import type { Records } from "../database/database.ts";

/** A bank link as it is stored. Its `label` and `problem` name the bank, so they are for the owner only. */
export type Link = typeof bankLinks.$inferSelect;

/** Every bank link, oldest first. */
export function listLinks({ db }: Pick<Records, "db">): Promise<Link[]> {
  return db.select().from(bankLinks).orderBy(bankLinks.id);
}
