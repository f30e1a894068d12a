import { appendFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError, userError } from "../../shared/base/errors/user-error.ts";
import { Message } from "../../shared/base/messages/message.ts";
import { bankLinks } from "../../shared/home/database/bank-tables.ts";
import { QUESTIONS_VIEW } from "../../shared/home/memory/files.ts";
import type { Restored } from "../../shared/home/ports/backups.ts";
import { isLedgerEmpty } from "../../shared/ledger/demo/store.ts";
import { readConfig } from "../config-store.ts";
import { dailyRunLock } from "../daily-run.ts";
import { copyDatabase } from "../database/connection.ts";
import { isPresent } from "../files.ts";
import type { Home } from "../home.ts";
import type { LocalPorts } from "../local-ports.ts";
import { withLock } from "../lock.ts";
import { readMemoryFiles } from "../memory/read-files.ts";
import { openerKindOf } from "./encryption.ts";
import { fillDatabase, upgradeStaged } from "./fill-database.ts";
import { type DatabaseSwap, restoreWith } from "./restore.ts";
import { stagedHome } from "./swap.ts";

// A restore from the browser, into a new home whose server goes on running.

// What Welcome itself, or a daily run, writes in a home that has no data yet.
const NO_DATA = ["household.yaml", QUESTIONS_VIEW];

const uploadOf = ({ root }: Home) => join(root, ".restore-upload");

/** Adds a piece to the backup that is being uploaded. The piece at 0 begins a new one. */
export async function receivePiece(ports: LocalPorts, offset: number, base64: string): Promise<void> {
  const file = uploadOf(ports.home);
  await refuseUnlessNew(ports);
  if (offset === 0) rmSync(file, { force: true });
  if (offset !== (statSync(file, { throwIfNoEntry: false })?.size ?? 0)) throw userError("bad_arguments.backup_piece");
  try {
    appendFileSync(file, Buffer.from(base64, "base64"), { mode: 0o600 });
  } catch (error) {
    rmSync(file, { force: true });
    throw error;
  }
}

/** Restores the uploaded backup. `name` is what its owner knows the file by. */
export async function restoreUpload(ports: LocalPorts, name: string, secret: string): Promise<Restored> {
  const { home } = ports;
  const file = uploadOf(home);
  try {
    if (!isPresent(file)) throw userError("bad_arguments.backup_piece");
    const opener = { kind: openerKindOf(file), secret };
    // A daily run that began in the empty home must not go on in the restored one.
    return await withLock(dailyRunLock(home), () => restoreWith(home, file, opener, inPlace(ports)));
  } catch (error) {
    if (!(error instanceof UserError && error.said.values.file === file)) throw error;
    throw new UserError(new Message(error.said.code, { ...error.said.values, file: name }));
  } finally {
    rmSync(file, { force: true, maxRetries: 5 });
  }
}

function inPlace(ports: LocalPorts): DatabaseSwap {
  const { home, connection } = ports;
  return async (staged, key) => {
    if (!isPresent(staged.database) || readConfig(home).database.url) throw userError("database_elsewhere.restore");
    await upgradeStaged(staged, key);
    await refuseUnlessNew(ports);
    await copyDatabase(connection, stagedHome(home, "old").database);
    return { alsoReplaced: [], fillDatabase: () => fillDatabase(connection, staged) };
  };
}

async function refuseUnlessNew({ home, db }: LocalPorts): Promise<void> {
  const hasMemory = Object.keys(readMemoryFiles(home)).some((path) => !NO_DATA.includes(path));
  if (hasMemory || !(await isLedgerEmpty(db)) || (await db.$count(bankLinks)) > 0)
    throw userError("home_not_empty.restore");
}
