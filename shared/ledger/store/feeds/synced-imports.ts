import { ne } from "drizzle-orm";
import { userError } from "../../../base/errors/user-error.ts";
import { bankAccounts } from "../../../home/database/bank-tables.ts";
import type { Database } from "../../../home/database/database.ts";

/** Refuses to take back an import that a link is still extending: its cursor would stay past the rows. */
export async function refuseIfSynced(db: Database, id: number): Promise<void> {
  const followed = await db.select().from(bankAccounts).where(ne(bankAccounts.placement, "ignored"));
  const account = followed.find(({ importId }) => importId === id);
  if (account) throw userError("import_is_linked.undo", { id, number: account.id });
}
