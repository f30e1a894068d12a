import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client, InStatement } from "@libsql/client";
import { causesOf, userError } from "../../shared/base/errors/user-error.ts";
import { errorCode } from "../files.ts";
import { closer } from "./driver.ts";

/** One process's use of the database. */
export interface Connection {
  /** Runs some work alone on the client, again from the start if another process held the file. */
  exclusively<Result>(work: (client: Client) => Promise<Result>): Promise<Result>;
  close(): void;
}

const WAIT_MS = 120_000;

/** Puts a queue and the retry rule in front of a client. */
export function connectionOver(client: Client): Connection {
  let queue: Promise<unknown> = Promise.resolve();
  return {
    exclusively(work) {
      const turn = queue.then(() => retryWhileBusy(client, work));
      queue = turn.catch(() => {});
      return turn;
    },
    close: closer(client),
  };
}

/** The connection in the shape that drizzle takes. It offers no open transactions: use a batch. */
export function asClient({ exclusively }: Connection): Client {
  const client: Pick<Client, "execute" | "batch" | "migrate"> = {
    execute: (statement: InStatement) => exclusively((inner) => inner.execute(statement)),
    batch: (statements, mode) => exclusively((inner) => inner.batch(statements, mode)),
    migrate: (statements) => exclusively((inner) => inner.migrate(statements)),
  };
  return client as Client;
}

/** Writes a consistent copy of the database to a file, encrypted with the same key. */
export async function copyDatabase(connection: Connection, file: string): Promise<void> {
  await connection.exclusively((client) => {
    rmSync(file, { force: true });
    return client.execute({ sql: "vacuum into ?", args: [file] });
  });
}

/** The rows of a query, each a list of values. */
export type RowReader = (sql: string) => Promise<unknown[][]>;

/** Reads rows through a client. */
export function rowReader(client: Client): RowReader {
  return async (sql) => (await client.execute(sql)).rows.map((row) => Array.from(row));
}

/** Whether an error, or its cause, has an SQLite code such as `SQLITE_BUSY`. */
export function hasCode(error: unknown, code: string): boolean {
  return causesOf(error).some((cause) => errorCode(cause)?.startsWith(code));
}

async function retryWhileBusy<Result>(client: Client, work: (client: Client) => Promise<Result>): Promise<Result> {
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    try {
      return await work(client);
    } catch (error) {
      if (!hasCode(error, "SQLITE_BUSY")) throw error;
      // After SQLITE_BUSY, this client's later writes report success and never commit, until it reconnects.
      client.reconnect();
      if (Date.now() > deadline) throw userError("ledger_busy.file");
      await sleep(10 + Math.random() * 40);
    }
  }
}
