import { eq } from "drizzle-orm";
import type { Database } from "../../home/database/database.ts";
import { dismissals } from "../../home/database/recurring-tables.ts";
import { writeLedger } from "../../ledger/store/write.ts";

/** Hides a finding by its id, or shows it again. The view has the hidden ones in `ledger.dismissed`. */
export function setDismissed(db: Database, id: string, isDismissed: boolean): Promise<void> {
  const statement = isDismissed
    ? db.insert(dismissals).values({ id }).onConflictDoNothing()
    : db.delete(dismissals).where(eq(dismissals.id, id));
  return writeLedger(db, async () => ({ statements: [statement], result: undefined }));
}
