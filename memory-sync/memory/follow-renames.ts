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
 * Writes into the memory's files the renames that they have yet to follow. One that cannot be written now, as on a
 * full disk, waits for the next opening of the home. The view counts it meanwhile.
 */
export async function followRenames(ports: LocalPorts, source: string): Promise<void> {
  try {
    await withMemoryLock(ports.home, () => followInOrder(ports, source));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

// One at a time: following the same rename twice is harmless, but a run of them may swap two names back.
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
