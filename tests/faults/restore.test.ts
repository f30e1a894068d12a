import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listChanges } from "../../memory-sync/memory/history/log.ts";
import { readSecret } from "../../memory-sync/secrets.ts";
import { killedAtEveryStep, purchases } from "../support/faults.ts";
import { scratchHome } from "../support/home.ts";
import { scratchMemory } from "../support/memory-store.ts";
import { reopened } from "../support/stored-home.ts";
import { isThorough } from "../support/thorough.ts";

async function homeOf(name, rows, tone) {
  const home = scratchMemory();
  await home.coach("import", home.write("bank.csv", purchases(rows)), "--account", name, "--type", "checking");
  await home.commit({ "profile.md": name });
  home.write("home/config.toml", `coach.tone = "${tone}"`);
  home.write(
    "home/secrets.json",
    JSON.stringify({ ...JSON.parse(readFileSync(join(home.root, "secrets.json"))), proposal_key: name }),
  );
  return home;
}

function cloneOf({ root }, env) {
  const home = scratchHome(env);
  cpSync(root, home.root, { recursive: true });
  return home;
}

const stateOf = (home) =>
  reopened(home, async ({ home, view, sidecar }) => ({
    rows: (await view()).transactions.length,
    tone: (await view()).config.coach.tone,
    isCopy: (await view()).isCopy,
    memory: (await sidecar.readHome()).memory["profile.md"]?.text,
    history: (await listChanges(home)).map(({ id }) => id),
    key: await readSecret(home, "proposal_key"),
    isStaged: existsSync(join(home.root, ".restore")),
  }));

test.runIf(isThorough)(
  "a restore killed at any step, and its recovery killed at any step, leave all old or all new",
  { timeout: 900_000 },
  async () => {
    const [from, to] = await Promise.all([homeOf("theirs", 5, "warm"), homeOf("ours", 3, "direct")]);
    const { file } = await from.json("backup");
    const env = { COACH_RECOVERY_KEY: await readSecret(from.home, "recovery_key") };
    const [before, after] = [await stateOf(cloneOf(to)), { ...(await stateOf(from)), isCopy: true }];
    expect([before, after]).toMatchObject([
      { rows: 3, tone: "direct", memory: "ours", key: "ours" },
      { rows: 5, tone: "warm", memory: "theirs", key: "theirs" },
    ]);
    const expectWhole = async (home, state) => {
      expect(await stateOf(home)).toEqual(state);
      if (state === before) return;
      const [kept] = readdirSync(join(home.root, "before-restore"));
      const COACH_HOME = join(home.root, "before-restore", kept);
      expect(await stateOf({ env: { ...home.env, COACH_HOME } })).toEqual({ ...before, isCopy: true });
    };

    // The two that leave the most to do: killed just before the restore's moment, and just after it.
    let [lastOld, firstNew] = [];
    const newHome = () => cloneOf(to, env);
    for await (const home of killedAtEveryStep(newHome, () => ["restore", file])) {
      const asLeft = cloneOf(home);
      const isOld = !firstNew && (await stateOf(home)).rows === before.rows;
      await expectWhole(home, isOld ? before : after);
      if (isOld) lastOld = asLeft;
      else firstNew ??= asLeft;
    }
    for (const [left, state] of [
      [lastOld, before],
      [firstNew, after],
    ]) {
      let runs = 0;
      const again = () => cloneOf(left);
      for await (const home of killedAtEveryStep(again, () => ["config", "show"])) {
        await expectWhole(home, state);
        runs++;
      }
      expect(runs).toBeGreaterThan(4);
    }
  },
);

test.runIf(process.platform === "linux")("a restore ends well where freed memory is given back at once", async () => {
  const home = await homeOf("ours", 3, "direct");
  const { file } = await home.json("backup");
  expect(await home.run(["restore", file], { env: { MALLOC_MMAP_THRESHOLD_: "0" } })).toMatchObject({ code: 0 });
  expect(await stateOf(home)).toMatchObject({ rows: 3, isCopy: false });
});
