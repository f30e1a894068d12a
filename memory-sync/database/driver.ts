import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import Database from "libsql";

// libSQL frees a connection twice unless a statement outlives it, which crashes the process whenever the memory was
// given back in between. So a statement is prepared just before each close, those of `@libsql/client` included.
// The file is then let go only once that statement has been collected: see `withFileApart` and `releaseClosed`.
const { close } = Database.prototype;
Database.prototype.close = function (this: Database.Database) {
  if (this.open) this.prepare("select 1");
  return close.call(this);
};

// What is still open when the process ends would be freed after its statements.
const stillOpen = new Set<() => void>();
process.once("exit", () => {
  for (const closeNow of stillOpen) closeNow();
});

export { Database };

/** Gives the function that closes a connection, and calls it when the process ends if nobody has. */
export function closer(connection: { close(): unknown }): () => void {
  const closeNow = () => {
    if (stillOpen.delete(closeNow)) connection.close();
  };
  stillOpen.add(closeNow);
  return closeNow;
}

/** Makes the driver let go of the files of closed connections. Windows removes no file that is open. */
export async function releaseClosed(): Promise<void> {
  await setImmediate();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  // Finalisers run on the next turn of the event loop.
  await setImmediate();
}

/** A text as SQL, for the statements that take no argument. */
export function sqlText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
