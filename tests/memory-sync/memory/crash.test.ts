import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { productPath } from "../../../memory-sync/home.ts";
import { changeMemory } from "../../../memory-sync/memory/change.ts";
import { readMemoryFiles } from "../../../memory-sync/memory/read-files.ts";
import { openLocalPorts } from "../../../memory-sync/sidecar.ts";
import { scratchMemory } from "../../support/memory-store.ts";

const OLD = { "profile.md": "old", "events.md": "old", "preferences.md": null };
const NEW = { "profile.md": "new", "events.md": null, "preferences.md": "new" };
const stateBy = (read) => Object.fromEntries(Object.keys(OLD).map((path) => [path, read(path) ?? null]));

const { outputFiles } = await build({
  entryPoints: [productPath("tests/support/killed-writer.ts")],
  bundle: true,
  platform: "node",
  external: ["libsql"],
  define: { "import.meta.url": '""' },
  write: false,
});

function killedAt(step) {
  const memory = scratchMemory({ "profile.md": "old", "events.md": "old" }, { NODE_PATH: productPath("node_modules") });
  const args = [memory.write("writer.cjs", outputFiles[0].text), step, JSON.stringify(NEW)];
  const { signal, stderr } = spawnSync(process.execPath, args, { env: memory.env, encoding: "utf8" });
  expect(stderr).toBe("");
  return { ...memory, wasKilled: signal === "SIGKILL" };
}

test("a writer killed at any step leaves the old state or the new, and loses no later hand edit", async () => {
  const seen = new Set();
  let halfWay = 0;
  for (let step = 1, wasKilled = true; wasKilled; step++) {
    const { home, commit, git, read, subjects, ...run } = killedAt(step);
    wasKilled = run.wasKilled;
    const state = stateBy((path) => readMemoryFiles(home)[path]?.text);
    expect([OLD, NEW]).toContainEqual(state);
    seen.add(state["profile.md"]);
    if (read("profile.md") === "new" && read("preferences.md") === null) halfWay = step;

    await commit({ "goals.yaml": "goals: []\n" });
    expect(stateBy(read)).toEqual(state);
    expect((await subjects()).slice(0, -1)).toEqual(state["profile.md"] === "new" ? ["edit", "killed"] : ["edit"]);
    expect(git("status", "--porcelain")).toBe("");
    expect(readdirSync(home.memory).filter((name) => name.startsWith("."))).toEqual([".history.git", ".lock"]);
  }
  expect([...seen]).toEqual(["old", "new"]);

  const { commit, edit, path, read } = killedAt(halfWay);
  edit("profile.md", "old");
  edit("preferences.md", "by hand");
  await commit({ "goals.yaml": "goals: []\n" });
  expect(stateBy(read)).toEqual({ "profile.md": "old", "events.md": null, "preferences.md": "by hand" });
  expect(readdirSync(path(".backups")).map((name) => read(`.backups/${name}`))).toEqual(["new"]);
});

test("twenty writers, in CLI processes and in the sidecar's, lose no change", async () => {
  const { home, coach, read, subjects } = scratchMemory();
  const ports = await openLocalPorts(home);
  const notes = Array.from({ length: 20 }, (_, index) => `note-${index}`);
  const commands = notes.slice(0, 10).map((note) => coach("memory", "append", "profile.md", note));
  // A process takes a while to start: these wait for the first, so that they meet the others.
  const inProcess = notes.slice(10).map(async (value) => {
    await Promise.race(commands);
    await changeMemory(ports, {
      source: "browser",
      edits: [{ file: "profile.md", ops: [{ op: "append_text", value }] }],
    });
  });
  await Promise.all([...commands, ...inProcess]);
  ports.connection.close();
  expect(
    read("profile.md")
      .match(/note-\d+/g)
      .sort(),
  ).toEqual(notes.sort());
  expect(await subjects()).toHaveLength(21);
});
