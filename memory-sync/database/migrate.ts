import { randomInt } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { userError } from "../../shared/base/errors/user-error.ts";
import { type Home, productPath } from "../home.ts";
import { withLock } from "../lock.ts";
import { type Connection, copyDatabase, type RowReader, rowReader } from "./connection.ts";

// The table that drizzle's own migrator keeps, so that drizzle-kit can work on the same database.
const JOURNAL =
  "create table if not exists __drizzle_migrations (id integer primary key, hash text not null, created_at numeric)";

/** Applies the migrations that the database lacks, in one transaction, after making a copy of an older file. */
export async function migrate(
  connection: Connection,
  home: Home,
  { isFile, migrationsFolder = productPath("migrations") }: { isFile: boolean; migrationsFolder?: string },
): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder });
  if ((await countApplied(connection, migrations.length)) === migrations.length) return;

  await withLock(join(home.root, ".migrate.lock"), async () => {
    const applied = await countApplied(connection, migrations.length);
    if (applied === migrations.length) return;
    if (isFile) await (applied > 0 ? keepCopy(connection, home, applied) : setUpFile(connection));
    const statements = migrations
      .slice(applied)
      .flatMap(({ sql, hash, folderMillis }) => [
        ...sql.filter((statement) => statement.trim() !== ""),
        { sql: "insert into __drizzle_migrations (hash, created_at) values (?, ?)", args: [hash, folderMillis] },
      ]);
    await connection.exclusively((client) => client.migrate([JOURNAL, ...statements]));
  });
}

/** Whether a database has had migrations that this release lacks. */
export async function isNewer(rows: RowReader): Promise<boolean> {
  return (await journalLength(rows)) > readMigrationFiles({ migrationsFolder: productPath("migrations") }).length;
}

async function journalLength(rows: RowReader): Promise<number> {
  const journals = await rows("select 1 from sqlite_master where name = '__drizzle_migrations'");
  return journals.length === 0 ? 0 : (await rows("select id from __drizzle_migrations")).length;
}

async function countApplied(connection: Connection, known: number): Promise<number> {
  const applied = await connection.exclusively((client) => journalLength(rowReader(client)));
  if (applied <= known) return applied;
  throw userError("newer_database.home");
}

// Both settings stay in the file.
function setUpFile(connection: Connection): Promise<void> {
  return connection.exclusively(async (client) => {
    // Readers and the writer no longer wait for each other.
    await client.execute("pragma journal_mode = wal");
    // It tells this ledger's backups from those of one that the home had before.
    await client.execute(`pragma application_id = ${randomInt(1, 2 ** 31)}`);
  });
}

function keepCopy(connection: Connection, home: Home, version: number): Promise<void> {
  const folder = join(home.root, "before-upgrade");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return copyDatabase(connection, join(folder, `ledger-v${version}.db`));
}
