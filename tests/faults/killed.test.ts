import { readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createClient } from "@libsql/client/sqlite3";
import { describe, expect, test } from "vitest";
import { isWhole } from "../../memory-sync/database/damage.ts";
import { productPath } from "../../memory-sync/home.ts";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import { outlineOf, purchases } from "../support/faults.ts";
import { byId, reopened, rowsOf, storedHome } from "../support/stored-home.ts";
import { isThorough } from "../support/thorough.ts";

// A killed write of the memory is in tests/memory-sync/memory/crash.test.ts, and a killed job in server.test.ts.

const NODE_OPTIONS = `--require ${JSON.stringify(productPath("tests", "support", "kill-at-write.cjs"))}`;
const STATEMENT = purchases(400);

/** Each case is where to kill, whether the commit's last page is then torn, and the state that must be found. */
const casesWith = (...steps) => [
  ...(isThorough ? steps : []).map((step) => [String(step), false, "old"]),
  ["commit", false, "old"],
  ["committed", true, "old"],
  ["committed", false, "new"],
];

async function killed(home, args, KILL_IN, KILL_AT, isTorn) {
  const { stderr } = await home.run(args, { env: { NODE_OPTIONS, KILL_IN, KILL_AT } });
  expect(stderr).toMatch(/killed at \w+$/);
  const log = join(home.root, "ledger.db-wal");
  if (isTorn) truncateSync(log, statSync(log).size - 2000);
}

// Not through the product, which would upgrade it.
async function outlineAsLeft({ root }) {
  const encryptionKey = JSON.parse(readFileSync(join(root, "secrets.json"), "utf8")).db_key;
  const client = createClient({ url: pathToFileURL(join(root, "ledger.db")).href, encryptionKey });
  try {
    expect(await isWhole(client)).toBe(true);
    return await outlineOf(client);
  } finally {
    client.close();
  }
}

const upgraded = (home) => reopened(home, ({ connection }) => connection.exclusively(outlineOf));
const importInto = (services) =>
  importFile(services, Buffer.from(STATEMENT), { fileName: "year.csv", account: "New", currency: "USD" });

describe("an import", () => {
  let states;

  test.each(casesWith(1, 2, 3, 4))(
    "killed at step %s (torn: %s) leaves all %s, and can be run again",
    async (step, isTorn, state) => {
      states ??= await reopened(storedHome(), async (services) => {
        const old = await services.connection.exclusively(outlineOf);
        await importInto(services);
        return { old, new: await services.connection.exclusively(outlineOf) };
      });
      const home = storedHome();
      const args = ["import", home.write("year.csv", STATEMENT), "--account", "New", "--currency", "USD"];
      await killed(home, args, 'insert into "ledger_state"', step, isTorn);

      expect(await outlineAsLeft(home)).toEqual(states[state]);
      await reopened(home, async (services) => {
        expect((await importInto(services)).added).toBe(state === "old" ? 400 : 0);
        expect(await rowsOf(services)).toHaveLength(home.said.rows.length + 400);
      });
    },
  );
});

describe("an upgrade", () => {
  let states;

  test.each(casesWith(2, 5, 10, 15, 20))(
    "killed at step %s (torn: %s) leaves all %s, and the next start completes it",
    async (step, isTorn, state) => {
      states ??= { old: await outlineAsLeft(storedHome()), new: await upgraded(storedHome()) };
      expect(states.old).not.toEqual(states.new);
      const home = storedHome();
      await killed(home, ["token", "list"], "create table if not exists __drizzle_migrations", step, isTorn);

      expect(await outlineAsLeft(home)).toEqual(states[state]);
      expect(await upgraded(home)).toEqual(states.new);
      expect(await reopened(home, rowsOf)).toMatchObject(byId(home.said.rows));
    },
  );
});
