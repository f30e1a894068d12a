import { mkdirSync, readdirSync, rmSync, type Stats, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "@libsql/client";
import { isDamage } from "../../shared/base/errors/storage-faults.ts";
import { UserError, userError } from "../../shared/base/errors/user-error.ts";
import { errorCode, isPresent } from "../files.ts";
import type { Home } from "../home.ts";
import { type Connection, hasCode } from "./connection.ts";
import { damagedDatabase, isWhole, missingDatabase } from "./damage.ts";

/** A file up to this size is read through at every opening. A larger one would make each command wait. */
export const ALWAYS_CHECKED_BYTES = 4_000_000;

// Each process that has a large database open keeps an empty file here, named by its id. One left behind means a crash.
const usersFolder = (home: Home) => join(home.root, ".ledger-users");
const ownMarks = new Set<string>();

/** The same connection, but a query that meets damage, or finds the file lost, says so and names the best backup. */
export function reportingDamage(connection: Connection, home: Home): Connection {
  const explain = async (error: unknown) => {
    if (error instanceof UserError) throw error;
    throw isDamage(error) ? await damagedDatabase(home, { mayBeKey: hasCode(error, "SQLITE_NOTADB") }) : error;
  };
  const checkFile = fileCheck(home);
  return {
    ...connection,
    exclusively: (work) =>
      connection.exclusively((client) => checkFile(client).then(() => work(client))).catch(explain),
  };
}

// SQLite goes on from its cache and its log whatever befalls an open file. It would take writes, and lose them all.
function fileCheck(home: Home): (client: Client) => Promise<void> {
  let known: Stats | undefined;
  return async (client) => {
    const now = statSync(home.database, { throwIfNoEntry: false });
    if (!now) throw await missingDatabase(home);
    if (known && now.ino !== known.ino) throw userError("bad_database.replaced", { file: home.database });
    // Our own writes go to the log, and reach the file only now and then.
    if (known?.size && (now.mtimeMs !== known.mtimeMs || now.size !== known.size)) {
      await client.execute("pragma shrink_memory");
      if (now.size === 0 || !(isLarge(home) || (await isWhole(client)))) throw await damagedDatabase(home);
    }
    known = now;
  };
}

/** Checks the whole database if it is small, or if a process died with it open, since damage may have killed it. */
export async function checkIfDue(connection: Connection, home: Home): Promise<void> {
  const marks = isPresent(usersFolder(home)) ? readdirSync(usersFolder(home)) : [];
  const crashed = marks.filter((name) => /^\d+$/.test(name) && !isRunning(Number(name)));
  if (isLarge(home) && crashed.length === 0) return;
  if (!(await connection.exclusively(isWhole))) throw await damagedDatabase(home);
  for (const name of crashed) rmSync(join(usersFolder(home), name), { force: true });
}

/** Notes that the home has a database and, if that is large, that this process has it open. */
export function noteUse(home: Home): void {
  const mark = join(usersFolder(home), String(process.pid));
  try {
    mkdirSync(usersFolder(home), { recursive: true, mode: 0o700 });
    if (!isLarge(home) || ownMarks.has(mark)) return;
    writeFileSync(mark, "");
  } catch {
    // A disk that takes no note can still be read.
    return;
  }
  ownMarks.add(mark);
  process.once("exit", () => rmSync(mark, { force: true }));
}

/** The file's size, if it is there. Only `stat`: closing a descriptor on the live file would drop SQLite's locks. */
export function sizeOf(home: Home): number | undefined {
  return statSync(home.database, { throwIfNoEntry: false })?.size;
}

function isLarge(home: Home): boolean {
  return (sizeOf(home) ?? 0) > ALWAYS_CHECKED_BYTES;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
