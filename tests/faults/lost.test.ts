import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUpAndRotate } from "../../memory-sync/backup/routine.ts";
import { scratchHome } from "../support/home.ts";
import { byId, reopened, rowsOf, storedHome } from "../support/stored-home.ts";

const ledgerOf = (home) => join(home.root, "ledger.db");
const remove = (home, ...names) => {
  for (const name of names) rmSync(join(home.root, name), { recursive: true, force: true });
};

test("with the ledger of a release's home gone, every door refuses and names the backup, which restores it", async () => {
  const home = storedHome();
  remove(home, "ledger.db");
  const backup = join(home.root, "backups", readdirSync(join(home.root, "backups"))[0]);
  for (const door of [["transactions"], ["backup"], ["serve", "--port", "0"], ["mcp"], ["schedule", "run"]]) {
    const { code, stderr } = await home.run(door);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/ledger\.db is missing.*coach start-afresh/)]);
    expect(stderr).toContain(`coach restore ${backup}`);
  }
  expect((await home.run(["doctor"])).stdout).toMatch(/backups.*2026-12-25.*\n.*ledger\.db is missing/);
  expect(await home.coach("backup", "list")).toContain(`${home.said.rows.length} transactions`);
  expect(existsSync(ledgerOf(home))).toBe(false);
  await home.coach("restore", backup);
  expect(await reopened(home, rowsOf)).toMatchObject(byId(home.said.rows));
});

const TRACES = ["secrets.json", "backups", "memory/.history.git", ".migrate.lock"];
test.each(TRACES)("%s alone shows that there was a ledger", async (trace) => {
  const home = storedHome();
  remove(home, "ledger.db", ...TRACES.filter((other) => other !== trace));
  await expect(reopened(home, rowsOf)).rejects.toThrow("ledger.db is missing");
  expect(existsSync(ledgerOf(home))).toBe(false);
});

test("a home with only settings, a service's key and hand-written memory is new", async () => {
  const home = scratchHome();
  home.write("home/config.toml", "backup.keep_days = 3");
  home.write("home/secrets.json", '{"anthropic_api_key":"sk-test"}');
  home.write("home/memory/profile.md", "We rent.");
  expect(await reopened(home, rowsOf)).toEqual([]);
});

test.each([
  ["gone", "fs.rmSync(file)", "is missing"],
  ["emptied", "fs.truncateSync(file)", "is a damaged database"],
  ["overwritten", "fs.writeFileSync(file, fs.readFileSync(file).fill(7, 8192))", "is a damaged database"],
  ["swapped for a copy", "fs.copyFileSync(file, file + 2); fs.renameSync(file + 2, file)", "was replaced"],
])("a process that has the ledger open takes no more writes once the file is %s", async (_, mishap, told) => {
  const home = storedHome();
  // Another process does the upgrade and the harm: closing the file in this one would drop its locks.
  await home.coach("token", "list");
  await reopened(home, async (services) => {
    const write = () => services.db.run("update tokens set name = name || 'x'");
    // It is then in SQLite's cache, which knows nothing of the harm.
    await write();
    execFileSync(process.execPath, ["-e", `const file = process.argv[1]; ${mishap}`, ledgerOf(home)]);
    for (const _attempt of [1, 2]) {
      const failure = await write().catch((error) => error.cause ?? error);
      expect(failure.message).toContain(`ledger.db ${told}`);
    }
  });
});

test.each([
  ["missing", (home) => remove(home, "ledger.db"), []],
  ["damaged", (home) => writeFileSync(ledgerOf(home), "x".repeat(5000)), ["ledger.db"]],
])("only a %s ledger can be started afresh, once, and nothing is deleted", async (_, lose, setAside) => {
  const home = storedHome();
  expect((await home.run(["start-afresh"])).stderr).toContain("is whole");
  lose(home);
  const { kept } = await home.json("start-afresh");
  expect(kept ? readdirSync(kept) : []).toEqual(setAside);
  expect(await home.json("transactions")).toEqual([]);
  expect(await home.coach("memory", "show", "profile.md")).not.toBe("");
  remove(home, "ledger.db");
  expect((await home.run(["transactions"])).stderr).toContain("is missing");
});

test("after a loss, the release's full backup is offered before later empty ones", async () => {
  const home = storedHome();
  const [full] = readdirSync(join(home.root, "backups"));
  remove(home, "ledger.db");
  await home.coach("start-afresh");
  await reopened(home, backUpAndRotate);
  remove(home, "ledger.db");
  expect((await home.run(["transactions"])).stderr.trim().endsWith(full)).toBe(true);
});
