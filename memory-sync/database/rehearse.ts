import type { Client, InStatement } from "@libsql/client";
import { drizzle } from "drizzle-orm/libsql/sqlite3";
import type { Database } from "../../shared/home/database/database.ts";
import type { Connection } from "./connection.ts";

/** Runs work that sees its own writes, and then takes them all back. Other writers wait until it is done. */
export function rehearse<Result>(connection: Connection, work: (db: Database) => Promise<Result>): Promise<Result> {
  return connection.exclusively(async (client) => {
    const transaction = await client.transaction("write");
    const inside: Pick<Client, "execute" | "batch"> = {
      execute: (statement: InStatement) => transaction.execute(statement),
      batch: (statements) => transaction.batch(statements as InStatement[]),
    };
    try {
      return await work(drizzle(inside as Client));
    } finally {
      // Closing a transaction that was not committed rolls it back.
      transaction.close();
    }
  });
}
