import type { Client } from "@libsql/client";
import { readConfig } from "../config-store.ts";
import { type Connection, rowReader } from "../database/connection.ts";
import { releaseClosed } from "../database/driver.ts";
import { openDatabase } from "../database/open.ts";
import type { Home } from "../home.ts";

// The browsers that are signed in stay so, and both databases have had the same migrations.
const TABLES = `select name from main.sqlite_master where type = 'table'
  and name not in ('passes', '__drizzle_migrations') order by name = 'sqlite_sequence'`;

/** Gives a staged database the tables of this release. */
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
    // Past any count that a reader may have seen, so that none takes its view for current.
    `update main.ledger_state set revision = revision + ${counted} + 1, rewrites = rewrites + ${counted} + 1`,
  ];
}
