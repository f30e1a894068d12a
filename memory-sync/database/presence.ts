import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isPresent } from "../files.ts";
import type { Home } from "../home.ts";
import { ensureKey, openSecretStore } from "../secrets.ts";
import { damagedDatabase, missingDatabase } from "./damage.ts";
import { sizeOf } from "./watch.ts";

// SQLite takes a missing or emptied file for a new database, and the household would go on with an empty ledger.

// Each of these is only ever written by a home that has a ledger.
const TRACES = [".ledger-users", ".migrate.lock", "ledger.db-wal", "before-upgrade", "memory/.history.git"];

// Making a ledger writes some `TRACES` before the file has any bytes. This mark says that it is new and not lost.
const newMark = ({ root }: Home) => join(root, ".ledger-new");

/** Refuses if the home had a ledger, and the file is now missing or has no bytes. */
export async function refuseLost(home: Home): Promise<void> {
  if (sizeOf(home)) return;
  // In this order, since another process may be making the ledger just now.
  if (!(await hadLedger(home)) || isPresent(newMark(home))) return;
  const size = sizeOf(home);
  if (!size) throw await (size === 0 ? damagedDatabase(home) : missingDatabase(home));
}

/** The database's key, made on first use. A new home is marked as new first: a key with no ledger looks like a loss. */
export async function ledgerKey(home: Home): Promise<string> {
  if (!sizeOf(home) && !(await hadLedger(home))) allowNewLedger(home);
  return ensureKey(home, "db_key");
}

/** Lets the next opening make an empty ledger. */
export function allowNewLedger(home: Home): void {
  writeFileSync(newMark(home), "");
}

/** Undoes `allowNewLedger`, once the home has a ledger. */
export function expectLedger(home: Home): void {
  rmSync(newMark(home), { force: true });
}

async function hadLedger(home: Home): Promise<boolean> {
  if (TRACES.some((trace) => isPresent(join(home.root, trace)))) return true;
  // Not the chosen folder, which other homes may share. Nor the key's variable, which a new home may be given.
  const backups = join(home.root, "backups");
  if (isPresent(backups) && readdirSync(backups).some((name) => name.endsWith(".age"))) return true;
  return (await openSecretStore(home)).get("db_key") !== null;
}
