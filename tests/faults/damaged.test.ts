import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ALWAYS_CHECKED_BYTES } from "../../memory-sync/database/watch.ts";
import { productPath } from "../../memory-sync/home.ts";
import { household } from "../support/household.ts";
import { byId, reopened, rowsOf, storedHome } from "../support/stored-home.ts";
import { isThorough } from "../support/thorough.ts";

const PAGE = 4096;
const fileOf = (home) => join(home.root, "ledger.db");

// In another process, so that this one holds no lock on a file that it then changes.
function askDatabase(home, query, before) {
  const script = `const [file, encryptionKey, before, query] = process.argv.slice(1);
    const db = new (require("libsql"))(file, { encryptionKey });
    db.exec(before); console.log(db.prepare(query).raw().get()[0]); db.exec("pragma wal_checkpoint(truncate)");`;
  const key = JSON.parse(readFileSync(join(home.root, "secrets.json"), "utf8")).db_key;
  return Number(
    execFileSync(process.execPath, ["-e", script, fileOf(home), key, before, query], { cwd: productPath() }),
  );
}

// The text is long, so that the noise stays inside it, where SQLite itself sees nothing wrong.
function placeInText(home, before = "") {
  const text = "x".repeat(96);
  const found = `instr(data, cast('${text}' as blob))`;
  return askDatabase(
    home,
    `select (pgno - 1) * ${PAGE} + ${found} + 32 from sqlite_dbpage where ${found}`,
    `update transactions set description = '${text}' where id = 1; ${before}`,
  );
}

const flip = (place) => (bytes) => bytes.fill(bytes[place] ^ 1, place, place + 1);

function damage(home, change) {
  writeFileSync(fileOf(home), change(readFileSync(fileOf(home))));
  return readFileSync(fileOf(home));
}

/** Expects a command to fail with the damage and the way back, and gives the backup that it names. */
async function expectToldBy(home, args) {
  const { code, stdout, stderr } = await home.run(args);
  const backup = join(home.root, "backups", readdirSync(join(home.root, "backups"))[0]);
  const told = args[0] === "doctor" ? stdout.trim().split("\n").at(-1) : stderr.trim();
  expect(told).toMatch(/^[^\n]*ledger\.db is a damaged database[^\n]*$/);
  expect(told).toContain("The last backup is of 2026-12-25");
  expect([code, told.split("coach restore ")[1].replaceAll('"', "")]).toEqual([1, backup]);
  return backup;
}

async function expectRestored(home, backup) {
  await home.coach("restore", backup);
  expect(await reopened(home, rowsOf)).toMatchObject(byId(home.said.rows));
}

const EVERY_DOOR = [["transactions"], ["serve", "--port", "0"], ["doctor"]];

test.each([
  ["cut short", () => (bytes) => bytes.subarray(0, 20 * PAGE + 100)],
  ["with its header overwritten", () => (bytes) => bytes.fill("x", 0, 100)],
  ["with one bit flipped in a text", (home) => flip(placeInText(home)), EVERY_DOOR],
])(
  "a database %s is called damaged and left alone, and the backup that is named restores it",
  async (_, changeFor, doors) => {
    const home = storedHome();
    const bytes = damage(home, changeFor(home));
    let backup;
    for (const args of doors ?? EVERY_DOOR.slice(0, isThorough ? 3 : 1)) backup = await expectToldBy(home, args);
    expect(readFileSync(fileOf(home)).equals(bytes)).toBe(true);
    await expectRestored(home, backup);
  },
);

// As a flipped bit in a row's header does, which says what kind each value is.
test.each([
  ["bytes for a text", "description = cast(description as blob)"],
  ["a text for a number", "amount_minor = 'x'"],
])("a database with %s is called damaged, and is not backed up", async (_, change) => {
  const home = storedHome();
  askDatabase(home, "select 1", `update transactions set ${change} where id = 1`);
  await expectToldBy(home, ["backup"]);
});

test("a database that lost all its bytes is not taken for a new one, and with no backup the way on is given", async () => {
  const home = storedHome();
  await home.coach("token", "list");
  damage(home, () => "");
  rmSync(join(home.root, "backups"), { recursive: true });
  await expect(reopened(home, rowsOf)).rejects.toThrow(/damaged database\. No backup was found .*coach start-afresh/);
  await home.coach("start-afresh");
  expect(await reopened(home, rowsOf)).toEqual([]);
});

test("a large database is not backed up with a flipped bit, and is called damaged once that has ended a process", async () => {
  const home = storedHome();
  const grow = `create table ballast as select zeroblob(${ALWAYS_CHECKED_BYTES}) bytes`;
  damage(home, flip(placeInText(home, grow)));
  await expectToldBy(home, ["doctor"]);
  await expectToldBy(home, ["backup"]);
  expect(readdirSync(join(home.root, "backups"))).toHaveLength(1);

  expect(await home.run(["transactions"])).toMatchObject({ stdout: "", stderr: expect.stringContaining("panicked") });
  await expectRestored(home, await expectToldBy(home, ["transactions"]));
});

test("a text that a bank cut in the middle of an emoji does not damage the database", async () => {
  const home = await household({ checking: ["2026-03-04 -8.00 CAFE \ud83d", "2026-03-05 -9.00 \\ud83d \u{1f355}"] });
  const texts = (await rowsOf(home.services)).map(({ description }) => description);
  expect(texts).toEqual(["CAFE \ufffd", "\\ud83d \u{1f355}"]);
});
