import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runNow } from "../../host/daily-run/start.ts";
import { alertStep } from "../../host/daily-run/steps/alerts.ts";
import { backupStep } from "../../host/daily-run/steps/backup.ts";
import { syncStep } from "../../host/daily-run/steps/sync.ts";
import { createBackup } from "../../memory-sync/backup/create.ts";
import { decrypt } from "../../memory-sync/backup/encryption.ts";
import { backUpAndRotate } from "../../memory-sync/backup/routine.ts";
import { releaseClosed } from "../../memory-sync/database/driver.ts";
import { perform } from "../../shared/actions/perform.ts";
import { whyNotDue } from "../../shared/coach/agent/digests/schedule.ts";
import { createGrant, listGrants } from "../../shared/home/access/oauth/grants.ts";
import { findSession, issuePass } from "../../shared/home/access/passes.ts";
import { createToken, findToken } from "../../shared/home/access/tokens.ts";
import { oauthClients } from "../../shared/home/database/access-tables.ts";
import { bankLinks } from "../../shared/home/database/bank-tables.ts";
import { outlineOf, purchases } from "../support/faults.ts";
import { scratchHome } from "../support/home.ts";
import { household } from "../support/household.ts";
import { receiver } from "../support/receiver.ts";
import { reopened, storedHome } from "../support/stored-home.ts";

const ROWS = { checking: ["2026-12-04 -80.00 GROCER"] };

async function backupOf({ services }) {
  const { file } = await backUpAndRotate(services);
  return { file, secret: await services.sidecar.revealRecoveryKey() };
}

async function upload(home, { file, secret }, bytes = readFileSync(file)) {
  for (let offset = 0; offset < bytes.length; offset += 100_000) {
    const base64 = bytes.subarray(offset, offset + 100_000).toString("base64");
    await home.act("upload_backup_piece", { size: bytes.length, offset, base64 });
  }
  return home.act("restore_backup", { name: "mine.age", secret });
}

test.each([
  ["missing", (file) => rmSync(file)],
  ["emptied", (file) => writeFileSync(file, "")],
  ["damaged", (file) => writeFileSync(file, "x".repeat(8192))],
])("a restore over a ledger that is %s lets nobody back in, and says whom", async (_, lose) => {
  const home = scratchHome();
  await home.coach("import", home.write("bank.csv", purchases(2)), "--account", "main", "--type", "checking");
  const { token, cookie } = await reopened(home, async (services) => {
    const client = { id: "c1", name: "Chat", redirectUris: ["https://chat.example/back"] };
    await services.db.insert(oauthClients).values(client);
    const [redirectUri] = client.redirectUris;
    const request = { client, issuer: "https://home.example", scope: "read", redirectUri, codeChallenge: "x" };
    await createGrant(services, request, "browser");
    const cookie = await issuePass(services, "browser", { device: "Phone", member: null });
    return { token: await createToken(services, "laptop", "read"), cookie };
  });
  const { file } = await home.json("backup");
  await home.coach("token", "revoke", "laptop");
  for (const ending of ["-wal", "-shm", ""]) rmSync(join(home.root, `ledger.db${ending}`), { force: ending !== "" });
  lose(home.write("home/ledger.db", ""));

  const { stderr } = await home.run(["restore", file]);
  const access = () =>
    reopened(home, async (services) => [
      (await findToken(services, token))?.name,
      await findSession(services, cookie),
      await listGrants(services),
    ]);
  expect(await access()).toEqual([undefined, undefined, []]);
  expect(stderr).toMatch(/held back.*laptop.*signed out: Phone.*no access: Chat/s);
  expect(stderr).not.toContain("restored copy");
  expect(await home.coach("token", "list")).toContain("held back");
  await home.coach("token", "resume", "laptop");
  expect(await access()).toEqual(["laptop", undefined, []]);
});

test("a copy leaves the bank, the channels and the backups to the original, until it takes over", async () => {
  const [bank, channel, usb] = [await receiver(() => ({ status: 500 })), await receiver(), scratchHome().folder];
  const config = `alerts.webhook_url = "${channel.url}"\nalerts.quiet_hours = "off"\nbackup.folder = ${JSON.stringify(usb)}`;
  const original = await household(ROWS, { files: { "config.toml": config } });
  const link = { provider: "simplefin", label: "Oak", state: "ok", details: {}, createdAt: "2026-12-01T00:00Z" };
  await original.services.db.insert(bankLinks).values({ ...link, failuresInARow: 6 });
  await original.services.sidecar.writeSecret("bank_link_1", bank.url.replace("//", "//user:password@"));
  const { file, secret } = await backupOf(original);

  // The same variable in both homes does not make them one.
  const copy = scratchHome({ COACH_DB_KEY: JSON.parse(readFileSync(join(original.root, "secrets.json"))).db_key });
  const { stderr } = await copy.run(["restore", file], { input: secret });
  const day = () =>
    reopened(copy, async (services) => {
      const { steps } = await runNow(services, undefined, [syncStep, alertStep, backupStep]);
      const isDigestDue = (await whyNotDue(services.db, await services.view(), "weekly")) === null;
      return [bank.requests.length > 0, channel.requests.length, readdirSync(usb).length, isDigestDue, steps[0].status];
    });
  expect(await day()).toEqual([false, 0, 1, false, "skipped"]);
  expect(readdirSync(join(copy.root, "backups"))).toHaveLength(1);
  expect(stderr).toContain("coach backup take-over");
  for (const command of ["bank sync", "bank unlink 1 --force", `backup setup ${usb}`, "doctor", "schedule status"]) {
    const { stdout, stderr } = await copy.run(command.split(" "));
    expect(stdout + stderr, command).toContain("coach backup take-over");
  }
  expect(bank.requests).toEqual([]);

  await releaseClosed();
  // Its own backup is no way round the question.
  expect(await copy.json("restore", (await copy.json("backup")).file)).toMatchObject({ isCopy: true });
  expect(await copy.coach("backup", "take-over")).toContain(`Its backups go to ${usb}`);
  expect(await day()).toEqual([true, 1, 2, true, "failed"]);
});

test("a running new home takes a backup whole, under the owner's key, and keeps its browser signed in", async () => {
  const from = await household(ROWS, { files: { "memory/profile.md": "Ours." } });
  await createToken(from.services, "laptop", "read");
  await from.act("choose_backup_folder", { folder: "~/usb" });
  const backup = await backupOf(from);
  const bytes = readFileSync(backup.file);
  rmSync(join(from.folder, "usb"), { recursive: true });

  const to = await household();
  const cookie = await issuePass(to.services, "browser", { device: null, member: null });
  await createBackup(to.services, { kind: "key", secret: await to.services.sidecar.revealRecoveryKey() });
  expect((await to.view()).transactions).toEqual([]);
  const { kept, ...restored } = await upload(to, backup, bytes);
  expect(restored).toMatchObject({ isCopy: true, hasOtherKey: false, lost: { heldTokens: ["laptop"] } });
  expect(await to.tool("spending_by_category", { month: "2026-12" })).toMatchObject({ total: 80 });
  const [theirs, ours] = await Promise.all([from, to].map((home) => home.services.connection.exclusively(outlineOf)));
  expect({ ...ours, passes: null }).toEqual({ ...theirs, passes: null });
  expect(await findSession(to.services, cookie)).toBeDefined();
  expect([(await to.act("read_backups")).backups, readdirSync(join(kept, "backups")).length]).toEqual([[], 1]);

  expect(await to.act("take_over")).toEqual({ wasCopy: true, missingFolder: join(from.folder, "usb") });
  const { file } = await backUpAndRotate(to.services);
  expect(file).toContain(join(to.root, "backups"));
  expect((await (await decrypt(file, { kind: "key", secret: backup.secret })).toArray()).length).toBeGreaterThan(0);
  await to.add("card", ["2026-12-05 -20.00 GROCER"]);
  expect(await to.json("token", "list")).toMatchObject([{ name: "laptop", isHeld: true }]);
  expect(await to.tool("spending_by_category", { month: "2026-12" })).toMatchObject({ total: 100 });
});

test("a running new home takes a backup of the first release", async () => {
  const { root, said } = storedHome();
  const file = join(root, "backups", readdirSync(join(root, "backups"))[0]);
  const to = await household({}, { env: { COACH_TODAY: said.today } });
  await upload(to, { file, secret: JSON.parse(readFileSync(join(root, "secrets.json"))).recovery_key });
  // Windows could not have removed a file that is still open.
  const links = existsSync("/proc/self/fd") ? readdirSync("/proc/self/fd").map((fd) => `/proc/self/fd/${fd}`) : [];
  const open = links.filter(existsSync).map((link) => readlinkSync(link));
  expect(open.filter((path) => path.startsWith(join(to.root, ".restore")))).toEqual([]);
  expect((await to.view()).transactions).toHaveLength(said.rows.length);
  expect((await to.services.sidecar.listProposals()).proposals).toHaveLength(1);
});

test("a bad upload changes nothing, and neither does one over data or from another computer", async () => {
  const from = await household(ROWS);
  const [backup, to] = [await backupOf(from), await household({}, { files: { "config.toml": "# Mine" } })];
  const bytes = readFileSync(backup.file);
  await expect(upload(to, { ...backup, secret: "AGE-SECRET-KEY-1X" })).rejects.toThrow("incomplete or mistyped");
  await expect(upload(to, backup, bytes.subarray(0, -1))).rejects.toThrow(/^mine.age is damaged/);
  await expect(upload(to, backup, Buffer.from("Date,Amount"))).rejects.toThrow(/^mine.age is not a backup/);
  const piece = { size: 9, offset: 0, base64: "" };
  await expect(to.act("upload_backup_piece", { ...piece, size: 3e9 })).rejects.toThrow("limit of 2 GB");
  await expect(to.act("upload_backup_piece", { ...piece, offset: 5 })).rejects.toThrow("did not arrive whole");
  const remote = { services: to.services, isRemote: true };
  for (const [name, args] of [
    ["upload_backup_piece", piece],
    ["restore_backup", { name: "a", secret: "b" }],
  ])
    await expect(perform(name, args, remote, to.services)).rejects.toThrow("on the computer that runs");
  await expect(upload(from, backup)).rejects.toThrow("has data already");

  const left = [".restore", ".restore-upload", "before-restore"].filter((name) => existsSync(join(to.root, name)));
  expect([left, readFileSync(join(to.root, "config.toml"), "utf8")]).toEqual([[], "# Mine"]);
  expect(await to.view()).toMatchObject({ transactions: [], isCopy: false });
});
