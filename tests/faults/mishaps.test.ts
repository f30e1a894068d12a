import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { runIfFree } from "../../host/daily-run/start.ts";
import { backupStep } from "../../host/daily-run/steps/backup.ts";
import { backupStatus } from "../../memory-sync/backup/folder.ts";
import { recoveryKey } from "../../memory-sync/backup/recovery-key.ts";
import { restoreBackup } from "../../memory-sync/backup/restore.ts";
import { backUpAndRotate } from "../../memory-sync/backup/routine.ts";
import { startAfresh } from "../../memory-sync/database/afresh.ts";
import { releaseClosed } from "../../memory-sync/database/driver.ts";
import { openHome } from "../../memory-sync/home.ts";
import { transactions } from "../../shared/home/database/ledger-tables.ts";
import { undoImport } from "../../shared/ledger/store/undo-import.ts";
import { scratchHome } from "../support/home.ts";
import { importLines } from "../support/household.ts";
import { reopened } from "../support/stored-home.ts";
import { isThorough } from "../support/thorough.ts";

const DAY = 86_400_000;
// The calendar keeps as little as it can, so that a few steps reach what would take a year.
const SETTINGS = "[backup]\nkeep_days = 1\nkeep_weeks = 0\nkeep_months = 0";
const rowsIn = ({ db }) => db.select().from(transactions).orderBy(transactions.id);

/** A home on a clock of its own, and the rows that each backup was made of. */
function newWorld() {
  const scratch = scratchHome({ COACH_TODAY: "" });
  scratch.write("home/config.toml", SETTINGS);
  const home = openHome(scratch.env);
  const folder = join(home.root, "backups");
  const names = () => (existsSync(folder) ? readdirSync(folder) : []);
  const saved = new Map();
  let [isLost, imports] = [false, 0];
  const restore = async (into, name) => {
    await releaseClosed();
    await restoreBackup(into, join(folder, name), { kind: "key", secret: await recoveryKey(home) });
  };
  const command = async (work) => {
    if (isLost) return expect(reopened(scratch, work)).rejects.toThrow("is missing");
    await reopened(scratch, async (services) => {
      const before = names();
      await work(services);
      for (const name of names()) if (!before.includes(name)) saved.set(name, await rowsIn(services));
    });
  };
  const steps = {
    import: (count) =>
      command((services) => {
        const lines = Array.from({ length: count + 1 }, (_, row) => `2026-01-05 -${row + 1}.00 SHOP ${imports}`);
        return importLines(services, `account ${imports++}`, lines, { now: () => new Date() });
      }),
    undo: () => command(async (services) => (await rowsIn(services)).length > 0 && undoImport(services.db)),
    backup: () => command(backUpAndRotate),
    dailyRun() {
      vi.setSystemTime(Date.now() + DAY);
      return command((services) => runIfFree(services, [backupStep]));
    },
    jump: (choice) => vi.setSystemTime(Date.now() + [-400, -2, 1, 40, 400][choice] * DAY),
    async lose(choice) {
      await releaseClosed();
      rmSync(home.database, { force: true });
      isLost = choice < 3;
      if (!isLost) await startAfresh(home);
    },
    async restore() {
      const offered = (await backupStatus(home)).backups.find(({ isOffered }) => isOffered);
      if (!offered) return;
      await restore(home, offered.name);
      isLost = false;
      expect(saved.get(offered.name)).not.toEqual([]);
      expect(await reopened(scratch, rowsIn)).toEqual(saved.get(offered.name));
    },
  };
  return { home, steps, saved, restore };
}

const NAMES = ["import", "undo", "backup", "backup", "dailyRun", "dailyRun", "jump", "lose", "restore"];
const plans = fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.nat(4)), { minLength: 6, maxLength: 14 });

test("whatever happens, the fullest ledger that was ever backed up can be restored", { timeout: 600_000 }, async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const property = fc.asyncProperty(plans, async (plan) => {
    vi.setSystemTime("2026-06-01T12:00Z");
    const { home, steps, saved, restore } = newWorld();
    for (const [name, choice] of [["import", 2], ["backup"], ...plan]) await steps[name](choice);

    const most = Math.max(...[...saved.values()].map((rows) => rows.length));
    const fullest = (await backupStatus(home)).backups.find(({ holds }) => holds.transactions === most);
    const elsewhere = scratchHome();
    await restore(openHome(elsewhere.env), fullest.name);
    const restored = await reopened(elsewhere, rowsIn);
    expect([restored.length, restored]).toEqual([most, saved.get(fullest.name)]);
  });
  await fc.assert(property, { seed: 2026, numRuns: isThorough ? 30 : 4, endOnFailure: true });
});
