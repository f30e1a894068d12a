import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { openHome } from "../../memory-sync/home.ts";
import { listChanges } from "../../memory-sync/memory/history/log.ts";
import { startSidecarServer } from "../../memory-sync/server.ts";
import { knownFault } from "../../shared/base/errors/storage-faults.ts";
import { remotePorts } from "../../shared/home/ports/remote-ports.ts";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import { purchases } from "../support/faults.ts";
import { homeOnSmallDisk } from "../support/small-disk.ts";
import { byId, reopened, rowsOf, storedHome } from "../support/stored-home.ts";
import { isThorough } from "../support/thorough.ts";

const STATEMENT = purchases(2000);
// Random, so that git cannot compress it into the room that is left.
const LONG_NOTE = randomBytes(45_000).toString("hex");

/** The cases to try, by the kilobytes left: each runs out at another step. An open database takes 32. */
const rooms = (usual, more) => (isThorough ? [...usual, ...more] : usual);
const read = (home, path) => readFileSync(join(home.root, path), "utf8");

async function upgradedHome() {
  const home = storedHome(homeOnSmallDisk());
  await home.coach("token", "list");
  return home;
}

async function expectRefused(home, room, args) {
  const { status, stdout, stderr } = await home.runWithRoom(room, args);
  expect({ room, status, stdout, stderr }).toEqual({
    room,
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^[^\n]*disk is full[^\n]*\n$/),
  });
  expect(readdirSync(home.root, { recursive: true }).filter((path) => /\.(tmp|scratch|pending)$/.test(path))).toEqual(
    [],
  );
}

describe.skipIf(process.platform === "win32")("on a full disk, nothing is lost, and with room it works again:", () => {
  test("an upgrade and an import", async () => {
    const home = storedHome(homeOnSmallDisk());
    for (const room of rooms([100], [0, 200])) await expectRefused(home, room, ["token", "list"]);
    await home.coach("token", "list");
    const args = ["import", home.write("year.csv", STATEMENT), "--account", "Checking"];
    for (const room of rooms([100], [0, 32, 48, 128])) await expectRefused(home, room, args);
    expect(await home.json(...args)).toMatchObject({ added: 2000, duplicates: 0 });
    expect((await reopened(home, rowsOf)).slice(0, -2000)).toMatchObject(byId(home.said.rows));
  });

  test("a change of the memory, a setting and a backup", async () => {
    const home = await upgradedHome();
    const state = async () => ({
      profile: read(home, "memory/profile.md"),
      config: read(home, "config.toml"),
      history: (await listChanges(openHome(home.env))).length,
      backups: readdirSync(join(home.root, "backups")).length,
    });
    const before = await state();
    const commands = [
      [["memory", "append", "profile.md", LONG_NOTE], rooms([40, 112], [0, 64, 88])],
      [["config", "set", "coach.tone", "direct"], [0]],
      [["backup"], rooms([100], [0, 200])],
    ];
    for (const [args, sizes] of commands) for (const room of sizes) await expectRefused(home, room, args);
    // There is room for the copy of the database, and not for the archive as well.
    if (home.isMounted) await expectRefused(home, 500, ["backup"]);
    expect(await state()).toEqual(before);

    for (const [args] of commands) await home.coach(...args);
    expect(await state()).toEqual({
      profile: expect.stringContaining(LONG_NOTE),
      config: expect.stringContaining("direct"),
      history: before.history + 1,
      backups: 2,
    });
  });

  test("the worker's writes, with no restart", async ({ skip }) => {
    const home = storedHome(homeOnSmallDisk());
    skip(!home.isMounted, "It takes a mounted disk.");
    await reopened(home, async (services) => {
      const server = await startSidecarServer(services);
      onTestFinished(server.close);
      const worker = remotePorts({ SIDECAR_URL: server.url, SIDECAR_SECRET: server.secret }, fetch, () => new Date());
      const upload = () => importFile(worker, Buffer.from(STATEMENT), { fileName: "year.csv", account: "Checking" });
      await home.whileFull(0, async () => {
        expect(await upload().catch(knownFault)).toMatchObject({ code: "disk_full" });
        await expect(worker.sidecar.writeSettings({ "coach.tone": "direct" })).rejects.toMatchObject({
          code: "disk_full",
        });
        expect(await rowsOf(services)).toMatchObject(byId(home.said.rows));
      });
      expect(await upload()).toMatchObject({ added: 2000 });
      // Another process, since a write that never commits looks done from inside.
      expect(await home.json("transactions")).toHaveLength(home.said.rows.length + 2000);
    });
  });
});
