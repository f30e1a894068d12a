import { existsSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runIfFree } from "../../host/daily-run/start.ts";
import { backupStep } from "../../host/daily-run/steps/backup.ts";
import { checkBackups } from "../../host/doctor/backups.ts";
import { takeOver } from "../../memory-sync/backup/copy-mark.ts";
import { backupName, backupStatus, draftName } from "../../memory-sync/backup/folder.ts";
import { recoveryKey } from "../../memory-sync/backup/recovery-key.ts";
import { restoreBackup } from "../../memory-sync/backup/restore.ts";
import { outgrown } from "../../memory-sync/backup/rotation.ts";
import { backUpAndRotate, chooseBackupFolder } from "../../memory-sync/backup/routine.ts";
import { damagedDatabase } from "../../memory-sync/database/damage.ts";
import { installDemo } from "../../memory-sync/demo.ts";
import { openHome } from "../../memory-sync/home.ts";
import { readSecret } from "../../memory-sync/secrets.ts";
import { openLocalPorts } from "../../memory-sync/sidecar.ts";
import { addDays } from "../../shared/base/dates/dates.ts";
import { bankLinks } from "../../shared/home/database/bank-tables.ts";
import { invoke } from "../../shared/tools/invoke.ts";
import { TOOLS } from "../../shared/tools/registry.ts";
import { newSession } from "../../shared/tools/session.ts";
import { withView } from "../../shared/view/household/load.ts";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";

const ROWS = { checking: ["2026-12-04 -80.00 GROCER"] };
const on = (services, instant) => ({ ...services, now: () => new Date(instant) });

test("rotation keeps the last of the latest days, weeks and months, and all that were made by hand", () => {
  const daily = Array.from({ length: 70 }, (_, age) => ({
    at: `${addDays("2026-12-25", -age)}T06:00:00Z`,
    isDaily: true,
    holds: { ledger: 1, transactions: 100 - age, decisions: 0, memory: 0 },
  }));
  const all = [...daily, { at: "2020-01-01T06:00:00Z", isDaily: false }];
  const removed = outgrown(all, { keep_days: 2, keep_weeks: 3, keep_months: 3 });
  // 25 December is a Friday: the two weeks before it end on the 20th and the 13th.
  expect(all.filter((backup) => !removed.includes(backup)).map(({ at }) => at.slice(0, 10))).toEqual([
    "2026-12-25",
    "2026-12-24",
    "2026-12-20",
    "2026-12-13",
    "2026-11-30",
    "2026-10-31",
    "2020-01-01",
  ]);
});

test("two households can share a folder, and each rotates only its own", async () => {
  const config = (folder) =>
    `[backup]\nfolder = ${JSON.stringify(folder)}\nkeep_days = 1\nkeep_weeks = 0\nkeep_months = 0`;
  const { folder } = scratchHome();
  const [ours, theirs] = await Promise.all(
    [1, 2].map(() => household(ROWS, { files: { "config.toml": config(folder) } })),
  );
  await backUpAndRotate(on(theirs.services, "2026-12-01T06:00Z"));
  await backUpAndRotate(on(ours.services, "2026-12-02T06:00Z"));
  expect(await backUpAndRotate(on(ours.services, "2026-12-03T06:00Z"))).toMatchObject({ removed: 1 });
  expect(readdirSync(folder).map((name) => name.slice(6, 16))).toEqual(["2026-12-01", "2026-12-03"]);
});

test("the daily run backs up unasked, and says what is left to do until it is done", async () => {
  const home = await household(ROWS);
  const { status, summary } = await backupStep.run(home.services);
  expect(status).toBe("warning");
  expect(String(summary)).toMatch(/same disk.*recovery key/);
  expect(String((await checkBackups(home.services))[1])).toContain("coach backup key");
  expect((await home.act("reveal_recovery_key")).key).toMatch(/^AGE-SECRET-KEY-/);
  expect(String((await checkBackups(home.services))[1])).not.toContain("coach backup key");
});

test("the web app backs up at once, and turns the daily backups off", async () => {
  const home = await household(ROWS);
  await home.act("back_up_now");
  await home.act("set_daily_backups", { on: false });
  expect(await home.act("read_backups")).toMatchObject({ daily: false, backups: [{ holds: { transactions: 1 } }] });
});

test("an unplugged disk is a problem, and nothing is written in its place", async () => {
  const home = await household(ROWS);
  const usb = join(home.folder, "usb");
  await expect(home.act("choose_backup_folder", { folder: "usb" })).rejects.toThrow("not a whole path");
  await home.act("choose_backup_folder", { folder: "~/usb" });
  expect(await home.act("read_backups")).toMatchObject({ folder: usb, sharesDisk: true, backups: [{ isDaily: true }] });
  rmSync(usb, { recursive: true });
  await expect(backupStep.run(home.services)).rejects.toThrow("unplugged");
  expect((await checkBackups(home.services))[0]).toBe("problem");
  expect((await damagedDatabase(home.services.home)).message).toContain("Plug its disk in");
  expect((await home.run(["backup", "list"])).stderr).toContain("Plug its disk in");
  expect(readdirSync(home.folder)).not.toContain("usb");
});

test("a disk that is plugged in late gets the day's backup, and old drafts go", async () => {
  const home = await household(ROWS, { files: { "config.toml": 'backup.folder = "usb"' } });
  const tick = async () => (await runIfFree(home.services, [backupStep])).steps[0].status;
  expect([await tick(), await tick(), await tick()]).toEqual(Array(3).fill("failed"));
  const [old, recent] = [1, 2].map(() =>
    home.write(`home/usb/${draftName(backupName("2026-12-01T06:00:00Z", "a"))}`, ""),
  );
  utimesSync(old, 0, 0);
  expect(await tick()).toBe("warning");
  expect([old, recent].map(existsSync)).toEqual([false, true]);
});

test("the first backup in a chosen folder, once restored, goes on backing up there under the owner's key", async () => {
  const [from, to] = [await household(ROWS), openHome(scratchHome().env)];
  const { file } = await chooseBackupFolder(from.services, "~/usb");
  const secret = await from.services.sidecar.revealRecoveryKey();
  // A new machine's daily run has made a key, which nobody wrote down.
  const unseen = await recoveryKey(to);
  writeFileSync(to.config, "");
  const { kept } = await restoreBackup(to, file, { kind: "key", secret });
  await takeOver(to);
  expect(await backupStatus(to)).toMatchObject({ folder: dirname(file), isKeySeen: true });
  const keys = [to, openHome({ ...to.env, COACH_HOME: kept })].map((home) => readSecret(home, "recovery_key"));
  expect(await Promise.all(keys)).toEqual([secret, unseen]);
});

test("a backup of a newer release replaces nothing", async () => {
  const [{ services }, to] = [await household(ROWS), openHome(scratchHome().env)];
  await services.db.run("insert into __drizzle_migrations (hash) values ('later')");
  const { file } = await backUpAndRotate(services);
  const opener = { kind: "key", secret: await recoveryKey(services.home) };
  await expect(restoreBackup(to, file, opener)).rejects.toThrow("newer Household Coach");
  expect(existsSync(to.database)).toBe(false);
});

test("restored with another keychain, every tool answers as before, to the owner and to a model", async () => {
  const open = async (home) => {
    const ports = await openLocalPorts(home);
    onTestFinished(() => ports.connection.close());
    return { ...ports, ...withView(ports) };
  };
  const answersOf = async (services) => {
    const answers = {};
    for (const { name } of TOOLS.filter(({ writes, input }) => !writes && input.safeParse({}).success)) {
      for (const audience of ["owner", "model"]) {
        answers[`${name} ${audience}`] = await invoke(services, name, {}, { audience, session: newSession() }).catch(
          String,
        );
      }
    }
    return answers;
  };
  const [from, to] = [openHome(scratchHome().env), openHome(scratchHome().env)];
  await installDemo(from, { country: "FR", rows: 800 });
  const original = await open(from);
  await original.db
    .insert(bankLinks)
    .values({ provider: "plaid", label: "A bank", state: "ok", details: {}, createdAt: "2026-12-01T00:00Z" });
  await original.sidecar.writeSecret("bank_link_1", "access-token");
  const before = await answersOf(original);

  const { file } = await backUpAndRotate(original);
  await restoreBackup(to, file, { kind: "key", secret: await original.sidecar.revealRecoveryKey() });
  expect(await answersOf(await open(to))).toEqual(before);
  expect(Object.keys(before).length).toBeGreaterThan(70);
  expect(await readSecret(to, "db_key")).not.toBe(await readSecret(from, "db_key"));
  expect(await readSecret(to, "bank_link_1")).toBe("access-token");
});
