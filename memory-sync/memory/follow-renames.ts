import { eq } from "drizzle-orm";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { accountRenames } from "../../shared/home/database/ledger-tables.ts";
import { editsFollowing, faultHiding } from "../../shared/home/memory/account-mentions.ts";
import { parseMemory } from "../../shared/home/memory/memory.ts";
import { writeLedger } from "../../shared/ledger/store/write.ts";
import type { LocalPorts } from "../local-ports.ts";
import { changeMemory } from "./change.ts";
import { withMemoryLock } from "./lock.ts";
import { readMemoryFiles } from "./read-files.ts";

/**
 * Writes the new names of renamed accounts into the memory's files. A rename that cannot be written now, as on a full
 * disk, waits for the next opening of the home. Until then, the view applies it to what it reads.
 */
export async function followRenames(ports: LocalPorts, source: string): Promise<void> {
  try {
    await withMemoryLock(ports.home, () => followInOrder(ports, source));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

// Each rename is forgotten as soon as it is written. Repeating one is harmless, but repeating several may swap two
// names back.
async function followInOrder(ports: LocalPorts, source: string): Promise<void> {
  const { db, home } = ports;
  for (const rename of await db.select().from(accountRenames).orderBy(accountRenames.id)) {
    const memory = parseMemory(readMemoryFiles(home));
    if (faultHiding(memory, rename.from)) return;
    const edits = editsFollowing(memory, rename);
    if (edits.length > 0) await changeMemory(ports, { source, edits, reason: `${rename.from} is now ${rename.to}` });
    const forget = db.delete(accountRenames).where(eq(accountRenames.id, rename.id));
    await writeLedger(db, async () => ({ statements: [forget], result: undefined }));
  }
}
