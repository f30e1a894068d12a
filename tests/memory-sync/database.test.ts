import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { migrate } from "../../memory-sync/database/migrate.ts";
import { productPath } from "../../memory-sync/home.ts";
import { readSecret } from "../../memory-sync/secrets.ts";
import { startSidecarServer } from "../../memory-sync/server.ts";
import { createToken } from "../../shared/home/access/tokens.ts";
import { remotePorts } from "../../shared/home/ports/remote-ports.ts";
import { loadLedger } from "../../shared/ledger/store/ledger.ts";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";

const ROWS = { checking: ["2026-03-04 -80.00 FERNHOLLOW GROCER"] };

async function overHttp(services, secret) {
  const server = await startSidecarServer(services);
  onTestFinished(server.close);
  return remotePorts({ SIDECAR_URL: server.url, SIDECAR_SECRET: secret ?? server.secret }, fetch, () => new Date());
}

/** The project's migrations with one more at the end. */
function migrationsWith(home, statements) {
  const folder = join(home.folder, "migrations");
  cpSync(productPath("migrations"), folder, { recursive: true });
  const journal = JSON.parse(readFileSync(join(folder, "meta", "_journal.json"), "utf8"));
  journal.entries.push({ ...journal.entries.at(-1), tag: "next", when: Date.now() });
  writeFileSync(join(folder, "meta", "_journal.json"), JSON.stringify(journal));
  writeFileSync(join(folder, "next.sql"), statements.join("--> statement-breakpoint"));
  return { isFile: true, migrationsFolder: folder };
}

test("the file is encrypted, and a wrong or missing key gets one line and changes nothing", async () => {
  const home = scratchHome();
  await home.coach("token", "create", "fernhollow");
  const bytes = readFileSync(join(home.root, "ledger.db"));
  expect(bytes.toString("latin1")).not.toMatch(/fernhollow|SQLite format/);

  const wrong = await home.run(["token", "list"], { env: { COACH_DB_KEY: "not-the-key" } });
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringMatching(/^[^\n]*the key is wrong[^\n]*\n$/) });
  rmSync(join(home.root, "secrets.json"));
  expect(await home.run(["token", "list"])).toMatchObject({ code: 1, stderr: expect.stringContaining("is missing") });
  expect(readFileSync(join(home.root, "ledger.db")).equals(bytes)).toBe(true);
});

test("processes that open a new home at once agree on one key", async () => {
  const home = scratchHome();
  await Promise.all(["a", "b", "c", "d"].map((name) => home.coach("token", "create", name)));
  expect(await home.json("token", "list")).toHaveLength(4);
});

test("a write that had to wait for another process is really committed", async () => {
  const home = await household();
  const hold = `const db = new (require("libsql"))(process.argv[1], { encryptionKey: process.argv[2] });
    db.exec("begin immediate"); console.log("held"); setTimeout(() => db.exec("commit"), 600);`;
  const key = await readSecret(home.services.home, "db_key");
  const other = spawn(process.execPath, ["-e", hold, home.services.home.database, key], { cwd: productPath() });
  await once(other.stdout, "data");
  await createToken(home.services, "waited", "read");
  await createToken(home.services, "after", "read");
  expect(await home.json("token", "list")).toMatchObject([{ name: "waited" }, { name: "after" }]);
});

test("an upgrade first keeps an encrypted copy of the old file, and an older release then refuses the new one", async () => {
  const home = await household(ROWS);
  await migrate(
    home.services.connection,
    home.services.home,
    migrationsWith(home, ["update transactions set description = 'changed'"]),
  );

  const [name] = readdirSync(join(home.root, "before-upgrade"));
  const path = join(home.root, "before-upgrade", name);
  expect(readFileSync(path, "latin1")).not.toContain("FERNHOLLOW");
  const copy = createClient({
    url: pathToFileURL(path).href,
    encryptionKey: await readSecret(home.services.home, "db_key"),
  });
  onTestFinished(() => copy.close());
  expect((await copy.execute("select description from transactions")).rows).toMatchObject([
    { description: "FERNHOLLOW GROCER" },
  ]);
  expect((await home.run(["accounts"])).stderr).toContain("newer Household Coach");
});

test("a migration that fails leaves the old database", async () => {
  const home = await household(ROWS);
  const broken = migrationsWith(home, ["update transactions set description = 'changed'", "not sql"]);
  await expect(migrate(home.services.connection, home.services.home, broken)).rejects.toThrow();
  expect(await home.json("transactions")).toMatchObject([{ description: "FERNHOLLOW GROCER" }]);
});

test("the worker's client reads the same ledger, and its batch is all or nothing", async () => {
  const { services } = await household(ROWS);
  const { db } = await overHttp(services);
  expect(await loadLedger(db)).toEqual(await loadLedger(services.db));
  expect(await db.get(sql`select ${1.5} a, ${2 ** 40} b, ${null} c, ${"é'"} d`)).toEqual({
    a: 1.5,
    b: 2 ** 40,
    c: null,
    d: "é'",
  });

  const failing = db.batch([
    db.run(sql`update transactions set amount_minor = 1`),
    db.run(sql`update transactions set date = null`),
  ]);
  await expect(failing).rejects.toThrow(/NOT NULL/);
  expect((await loadLedger(db)).rows).toMatchObject([{ amountMinor: -8000 }]);
});

test("the sidecar answers only to its secret, and never hands out the database's key", async () => {
  const { services } = await household(ROWS);
  const stranger = await overHttp(services, "guess");
  await expect(stranger.sidecar.readHome()).rejects.toThrow("refuses the worker's SIDECAR_SECRET");
  await expect(loadLedger(stranger.db)).rejects.toThrow();
  expect(await (await overHttp(services)).sidecar.readSecret("db_key")).toBeNull();
});

test("a home with database.url keeps its ledger on that server", async () => {
  const server = await startSidecarServer((await household(ROWS)).services);
  onTestFinished(server.close);
  const home = scratchHome({ COACH_LIBSQL_AUTH_TOKEN: server.secret });
  await home.coach("config", "set", "database.url", server.url);
  expect(await home.json("transactions")).toMatchObject([{ amountMinor: -8000 }]);
  expect(readdirSync(home.root)).not.toContain("ledger.db");
});
