import type { Client } from "@libsql/client";
import { readConfig } from "../config-store.ts";
import { type Connection, rowReader } from "../database/connection.ts";
import { releaseClosed } from "../database/driver.ts";
import { openDatabase } from "../database/open.ts";
import type { Home } from "../home.ts";

// The tables to copy. `passes` stays, so that browsers stay signed in. The migrations are the same in both databases.
const TABLES = `select name from main.sqlite_master where type = 'table'
  and name not in ('passes', '__drizzle_migrations') order by name = 'sqlite_sequence'`;

/** Runs this release's migrations on the database that was unpacked from a backup. */
export async function upgradeStaged(staged: Home, key: string): Promise<void> {
  const env = { ...staged.env, COACH_DB_KEY: key, COACH_KEYCHAIN: "off" };
  (await openDatabase({ ...staged, env }, readConfig(staged))).close();
  await releaseClosed();
}

/** Replaces every row of an open database with those of a staged one, in one transaction. The file stays where it is. */
export function fillDatabase(connection: Connection, staged: Home): Promise<void> {
  return connection.exclusively(async (client) => {
    await client.execute({ sql: "attach ? as staged", args: [staged.database] });
    try {
      await client.migrate(await copyingStatements(client));
    } finally {
      await client.execute("detach staged");
    }
  });
}

async function copyingStatements(client: Client): Promise<string[]> {
  const rows = rowReader(client);
  const [[counted] = []] = await rows("select ifnull(max(revision + rewrites), 0) from main.ledger_state");
  return [
    ...(await rows(TABLES))
      .flat()
      .flatMap((name) => [`delete from main."${name}"`, `insert into main."${name}" select * from staged."${name}"`]),
    // Raises the revision past any that a reader has seen, so that every cached view is made anew.
    `update main.ledger_state set revision = revision + ${counted} + 1, rewrites = rewrites + ${counted} + 1`,
  ];
}
