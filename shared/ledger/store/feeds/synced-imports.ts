import { ne } from "drizzle-orm";
import { UserError } from "../../../base/errors/user-error.ts";
import { bankAccounts } from "../../../home/database/bank-tables.ts";
import type { Database } from "../../../home/database/database.ts";

/** Refuses to take back an import that a link is still extending: its cursor would stay past the rows. */
export async function refuseIfSynced(db: Database, id: number): Promise<void> {
  const followed = await db.select().from(bankAccounts).where(ne(bankAccounts.placement, "ignored"));
  const account = followed.find(({ importId }) => importId === id);
  if (!account) return;
  const wayOut = `Stop syncing its account first: \`coach bank map ${account.id} --ignore\`.`;
  throw new UserError("import_is_linked", `Import ${id} is kept up by a bank link. Nothing was changed. ${wayOut}`);
}
