import { spawn } from "node:child_process";
import { once } from "node:events";
import { productPath } from "../home.ts";

/** A database file that another process has open for this one. Make one call at a time. */
export interface FileApart {
  /** Runs any number of statements, and reads nothing. */
  exec(sql: string): Promise<void>;
  /** The rows of one query, each a list of values. */
  rows(sql: string): Promise<unknown[][]>;
}

type Reply = { rows: unknown[][]; failure?: { message: string; code?: string } };

// It ends when its parent lets go of it, or dies. `driver.ts` says why it prepares a statement before closing.
const CHILD = `
  const Database = require("libsql");
  let database;
  process.on("message", ({ file, options, sql, reads }) => {
    try {
      database ??= new Database(file, options);
      process.send({ rows: reads ? database.prepare(sql).raw().all() : void database.exec(sql) }, () => {});
    } catch ({ message, code }) {
      process.send({ failure: { message, code } }, () => {});
    }
  });
  process.on("disconnect", () => {
    database?.prepare("select 1");
    database?.close();
  });`;

/**
 * Opens a database file in a child process for some work. Afterwards nothing holds the file, so it can be read, renamed
 * or removed on any system. Errors have SQLite's `code`, and damage that aborts the driver ends only the child.
 */
export async function withFileApart<Result>(
  file: string,
  key: string | null,
  work: (database: FileApart) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, ["-e", CHILD], {
    cwd: productPath(),
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    windowsHide: true,
  });
  const ended = once(child, "exit").then(([code, signal]): Reply => {
    const message = `The process that read ${file} ended (${signal ?? code}).`;
    return { rows: [], failure: { message, code: signal === "SIGABRT" ? "SQLITE_CORRUPT" : undefined } };
  });
  const ask = async (sql: string, reads: boolean) => {
    child.send({ file, options: { encryptionKey: key ?? undefined, timeout: 1000 }, sql, reads }, () => {});
    const { rows, failure } = await Promise.race([once(child, "message").then(([reply]) => reply as Reply), ended]);
    if (failure) throw Object.assign(new Error(failure.message), failure);
    return rows;
  };
  try {
    return await work({ exec: async (sql) => void (await ask(sql, false)), rows: (sql) => ask(sql, true) });
  } finally {
    if (child.connected) child.disconnect();
    await ended;
  }
}
