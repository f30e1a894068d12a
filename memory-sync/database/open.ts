import { pathToFileURL } from "node:url";
import { type Client, createClient } from "@libsql/client/sqlite3";
import { userError } from "../../shared/base/errors/user-error.ts";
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
  if (!encryptionKey) throw userError("missing_key.ledger", { file: home.database });

  const url = pathToFileURL(home.database).href;
  return createClient({ url, encryptionKey, timeout: BUSY_TIMEOUT_MS, concurrency: 1 });
}

async function serverClient(home: Home, config: Config, url: string): Promise<Client> {
  checkEgress(config, url.replace(/^libsql:/, "https:"));
  // It takes 20 ms to load, and few homes have their database on a server.
  const http = await import("@libsql/client/http");
  const authToken = await readKey(home, "libsql_auth_token", addressOfKey(config, "libsql_auth_token"));
  return http.createClient({ url, authToken: authToken ?? undefined });
}
