import { truncateSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { userError } from "../shared/base/errors/user-error.ts";
import { closer, Database, sqlText } from "./database/driver.ts";
import { errorCode } from "./files.ts";

// Node has no file locks, but SQLite takes real ones on every system. The kernel frees them when a process dies,
// so a crash leaves no stale lock to judge by its age. Never open a lock's file through `fs`: closing it would
// drop the lock.

const WAIT_MS = 60_000;

/** Takes the lock at a path if it is free, and returns the function that frees it. */
export function tryLock(path: string): (() => void) | null {
  // Attached, because detaching lets go of the file at once, and closing does not.
  const connection = new Database(":memory:", { timeout: 0 });
  const close = closer(connection);
  let isAttached = false;
  const letGo = () => {
    if (isAttached) connection.exec("DETACH held");
    close();
  };
  try {
    connection.exec(`ATTACH ${sqlText(path)} AS held`);
    isAttached = true;
    connection.exec("PRAGMA held.journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    letGo();
    if (errorCode(error)?.startsWith("SQLITE_BUSY")) return null;
    if (errorCode(error) !== "SQLITE_NOTADB") throw error;
    // Something else wrote in the file. Nobody can hold it in that state, so emptying it drops no lock.
    truncateSync(path);
    return tryLock(path);
  }
  return () => {
    // The process is ending, and has freed the lock already.
    if (!connection.open) return;
    connection.exec("COMMIT");
    letGo();
  };
}

/** Does some work while holding the lock at a path, waiting for its turn. */
export async function withLock<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    const release = tryLock(path);
    if (release) {
      try {
        return await work();
      } finally {
        release();
      }
    }
    if (Date.now() > deadline) throw userError("locked.home");
    await sleep(5 + Math.random() * 30);
  }
}
