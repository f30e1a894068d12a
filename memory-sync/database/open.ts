import { pathToFileURL } from "node:url";
import type { Client } from "@libsql/client";
import { UserError } from "../../shared/base/errors/user-error.ts";
import type { Config } from "../../shared/home/config/config.ts";
import { addressOfKey } from "../../shared/home/config/key-addresses.ts";
import { checkEgress } from "../../shared/home/ports/egress.ts";
import { readKey } from "../addressed-keys.ts";
import type { Home } from "../home.ts";
import { readSecret } from "../secrets.ts";
import { type Connection, connectionOver } from "./connection.ts";
import { migrate } from "./migrate.ts";
import { expectLedger, ledgerKey, refuseLost } from "./presence.ts";
import { checkIfDue, noteUse, reportingDamage, sizeOf } from "./watch.ts";

// A waiting writer blocks the event loop, so it waits only briefly, and the connection retries without blocking.
const BUSY_TIMEOUT_MS = 100;

/** Opens the home's database, brought up to date: the encrypted file, or the server at `database.url`. */
export async function openDatabase(home: Home, config: Config): Promise<Connection> {
  const { url } = config.database;
  if (!url) return openFile(home);
  const connection = connectionOver(await serverClient(home, config, url));
  return prepared(connection, () => migrate(connection, home, { isFile: false }));
}

async function openFile(home: Home): Promise<Connection> {
  await refuseLost(home);
  const hasData = Boolean(sizeOf(home));
  const connection = reportingDamage(connectionOver(await fileClient(home, hasData)), home);
  return prepared(connection, async () => {
    if (hasData) await checkIfDue(connection, home);
    await migrate(connection, home, { isFile: true });
    noteUse(home);
    expectLedger(home);
  });
}

async function prepared(connection: Connection, prepare: () => Promise<void>): Promise<Connection> {
  try {
    await prepare();
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

async function fileClient(home: Home, hasData: boolean): Promise<Client> {
  const encryptionKey = hasData ? await readSecret(home, "db_key") : await ledgerKey(home);
  if (!encryptionKey) {
    throw new UserError(
      "missing_key",
      `The key of ${home.database} is missing. Put back secrets.json or the keychain entry, or set COACH_DB_KEY. If it is lost, run \`coach restore FILE\` or \`coach start-afresh\`.`,
    );
  }
  const { createClient } = await import("@libsql/client/sqlite3");
  return createClient({
    url: pathToFileURL(home.database).href,
    encryptionKey,
    timeout: BUSY_TIMEOUT_MS,
    concurrency: 1,
  });
}

async function serverClient(home: Home, config: Config, url: string): Promise<Client> {
  checkEgress(config, url.replace(/^libsql:/, "https:"));
  const { createClient } = await import("@libsql/client/http");
  const authToken = await readKey(home, "libsql_auth_token", addressOfKey(config, "libsql_auth_token"));
  return createClient({ url, authToken: authToken ?? undefined });
}
