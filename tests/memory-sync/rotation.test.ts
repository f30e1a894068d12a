import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { checkBackups } from "../../host/doctor/backups.ts";
import { backUpAndRotate, chooseBackupFolder } from "../../memory-sync/backup/routine.ts";
import { damagedDatabase } from "../../memory-sync/database/damage.ts";
import { undoImport } from "../../shared/ledger/store/undo-import.ts";
import { household } from "../support/household.ts";

const ROWS = { checking: ["2026-12-04 -80.00 GROCER", "2026-12-05 -9.00 CAFE"] };
const FEW = { "config.toml": "[backup]\nkeep_days = 1\nkeep_weeks = 0\nkeep_months = 0" };
const backUp = async ({ services }, instant) =>
  (await backUpAndRotate({ ...services, now: () => new Date(instant) })).file;
const daysIn = (home) => readdirSync(join(home.root, "backups")).map((name) => name.slice(6, 16));

test.each([
  ["transactions", ({ services }) => undoImport(services.db, { force: true })],
  ["decisions", ({ services }) => services.db.run("delete from decisions")],
  ["memory", ({ root }) => rmSync(join(root, "memory/profile.md"))],
])("a backup with more %s outlasts all later ones", async (_, lose) => {
  const home = await household(ROWS, { files: { ...FEW, "memory/profile.md": "We rent." } });
  await home.services.db.run("insert into decisions (transaction_id, note) values (1, 'Party')");
  await backUp(home, "2020-01-01");
  await lose(home);
  for (const day of ["2020-01-02", "2020-03-01", "2024-01-01"]) await backUp(home, day);
  expect(daysIn(home)).toEqual(["2020-01-01", "2024-01-01"]);
});

test("more backups on one day keep the first, even within a second, and stay few", async () => {
  const home = await household(ROWS);
  const files = [];
  for (let count = 0; count < 8; count++) files.push(await backUp(home, "2020-01-01T06:00:00Z"));
  expect(files.map(existsSync)).toEqual([true, false, false, true, true, true, true, true]);
});

test("a backup dated in the future is not the last one, and takes no place in the rotation", async () => {
  const home = await household(ROWS, { files: { "config.toml": FEW["config.toml"].replace("1", "2") } });
  for (const day of ["2020-01-01", "2999-01-01", "2020-01-02", "2020-01-03"]) await backUp(home, day);
  expect(daysIn(home)).toEqual(["2020-01-02", "2020-01-03", "2999-01-01"]);
  expect(String((await checkBackups(home.services))[1])).toContain("The last is of 2020-01-03");
  expect((await damagedDatabase(home.services.home)).message).toMatch(/coach restore \S+2020-01-03\S+$/);
});

test("a new computer's empty backup does not hide those of the old one", async () => {
  const [old, fresh] = [await household(ROWS), await household()];
  const real = await backUp(old, "2020-01-01");
  await chooseBackupFolder(fresh.services, dirname(real));
  expect((await fresh.act("read_backups")).backups).toMatchObject([
    { isDaily: true, isOffered: false, holds: { transactions: 0 } },
    { name: basename(real), isDaily: false, isOffered: true, holds: null },
  ]);
  expect(await fresh.coach("backup", "list")).toContain(`coach restore ${real}`);
  expect(String((await checkBackups(fresh.services))[1])).toContain(`coach restore ${real}`);
});
