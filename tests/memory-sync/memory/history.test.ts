import { chmodSync, existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openHome } from "../../../memory-sync/home.ts";
import { diffOf } from "../../../memory-sync/memory/history/diff.ts";
import { listChanges, readTrailers } from "../../../memory-sync/memory/history/log.ts";
import { purgeHistory } from "../../../memory-sync/memory/history/purge.ts";
import { revertChange } from "../../../memory-sync/memory/history/revert.ts";
import { readMemoryFiles } from "../../../memory-sync/memory/read-files.ts";
import { writeMemory } from "../../../memory-sync/memory/store.ts";
import { parseMemory } from "../../../shared/home/memory/memory.ts";
import { renderView, withQuestionsView } from "../../../shared/home/memory/questions-view.ts";
import { scratchMemory } from "../../support/memory-store.ts";

const revert = (home, { id }) => revertChange(home, id, { source: "cli" }, new Set());
const lines = (first, last) => `\uFEFF${first}\r\nb\nc\r\nd\r\n${last}`;

test("diff shows a change, or the hand edits since the last one", async () => {
  const { home, commit, edit, newest } = scratchMemory({ "profile.md": "one\n" });
  await commit({ "profile.md": "two\n" });
  expect(await diffOf(home)).toEqual([]);
  edit("profile.md", "three\n");
  const header = "--- a/profile.md\n+++ b/profile.md\n@@ -1,1 +1,1 @@\n";
  expect(await diffOf(home, (await newest()).id)).toEqual([{ file: "profile.md", diff: `${header}-one\n+two\n` }]);
  expect(await diffOf(home, "profile.md")).toEqual([{ file: "profile.md", diff: `${header}-two\n+three\n` }]);
  await expect(diffOf(home, "profil.md")).rejects.toThrow("neither");
});

describe("revert", () => {
  test("undoes edits, creations and deletions byte for byte, around a later hand edit", async () => {
    const { home, commit, edit, newest, read } = scratchMemory({ "profile.md": lines("a", "e"), "events.md": "x" });
    await commit({ "profile.md": lines("A", "e"), "events.md": null, "preferences.md": "new" });
    edit("profile.md", lines("A", "E"));
    await revert(home, await newest());
    expect(["profile.md", "events.md", "preferences.md"].map(read)).toEqual([lines("a", "E"), "x", null]);
  });

  test("is refused whole on a conflict, and on the first snapshot", async () => {
    const { home, commit, edit, read } = scratchMemory({ "events.md": "a\n", "profile.md": "a\n" });
    await commit({ "events.md": "b\n", "profile.md": "b\n" });
    edit("profile.md", "c\n");
    const [change, first] = await listChanges(home);
    await expect(revert(home, change)).rejects.toThrow("profile.md has changed since");
    await expect(revert(home, first)).rejects.toThrow("first snapshot");
    expect(["events.md", "profile.md"].map(read)).toEqual(["b\n", "c\n"]);
  });

  test("may not take away an event that an annotation names", async () => {
    const { home, commit, edit, newest } = scratchMemory();
    await commit({ "events.md": "## trip\n" });
    edit("categorization.yaml", "annotations:\n  - { id: a, match: { merchant_key: hotel }, event: trip }\n");
    await expect(revert(home, await newest())).rejects.toThrow('no event "trip"');
  });

  test("takes the questions' view along", async () => {
    const { home, newest, read } = scratchMemory();
    const ask = (...texts) =>
      writeMemory(home, (files) => {
        const items = texts.map((text, index) => `  - id: q${index}\n    question: ${text}\n    status: open\n`);
        const writes = withQuestionsView(files, { "open-questions.yaml": `questions:\n${items.join("")}` });
        return { writes, subject: "ask", source: "cli" };
      });
    await ask("Who?", "Why?");
    await ask("When?", "Why?");
    const change = await newest();
    await ask("When?", "Why?", "How?");
    await revert(home, change);
    const { questions } = parseMemory(readMemoryFiles(home));
    expect(questions.map(({ question }) => question)).toEqual(["Who?", "Why?", "How?"]);
    expect(read("open-questions.md")).toBe(renderView(questions));
  });
});

describe("purge", () => {
  async function threeYears() {
    const memory = scratchMemory();
    onTestFinished(() => vi.useRealTimers());
    for (const year of [2021, 2022, 2023]) {
      vi.setSystemTime(`${year}-06-15T12:00:00Z`);
      await memory.commit(
        { "profile.md": `secret ${year}` },
        { reason: `why ${year}`, trailers: { Proposal: `accept p${year}` } },
      );
    }
    return { ...memory, objects: () => memory.git("cat-file", "--batch-all-objects", "--batch") };
  }

  test("leaves no older object, even one that git had packed, and keeps proposals resolved", async () => {
    const { home, git, objects, subjects } = await threeYears();
    git("gc");
    expect(await purgeHistory(home, "2022-01-01", "cli", async () => {})).toBe(2);
    expect(objects()).not.toMatch(/(secret|why) 2021/);
    expect(await subjects()).toEqual(["edit", "snapshot (history before 2022-01-01 purged)"]);
    expect(await readTrailers(home, "Proposal")).toEqual(["accept p2023", "accept p2022", "accept p2021"]);
    expect(git("show", "HEAD~:profile.md") + git("fsck", "--strict")).toBe("secret 2022");
  });

  test("with a late date keeps only the files as they are", async () => {
    const { home, edit, objects } = await threeYears();
    edit("profile.md", "public");
    await purgeHistory(home, "2030-01-01", "cli", async () => {});
    expect(objects()).toContain("public");
    expect(objects()).not.toContain("secret");
  });

  test("does nothing if the backup fails, or beside another branch", async () => {
    const { home, git, subjects } = await threeYears();
    await expect(purgeHistory(home, "2030-01-01", "cli", () => Promise.reject(new Error("full")))).rejects.toThrow(
      "full",
    );
    git("branch", "mine");
    await expect(purgeHistory(home, "2030-01-01", "cli", async () => {})).rejects.toThrow("refs/heads/mine");
    expect(await subjects()).toHaveLength(4);
  });
});

test("planted hooks, filters, textconv, ignore rules and stale locks have no effect", async () => {
  const { home, commit, edit, folder, git, newest, path, read, write } = scratchMemory({
    "profile.md": lines("a", "e"),
  });
  await commit({ "profile.md": lines("A", "e") });
  const [change, config, ran] = [await newest(), read(".history.git/config"), join(folder, "ran")];
  const script = write("planted.sh", `#!/bin/sh\ntouch ${ran}\n`);
  chmodSync(script, 0o755);
  const planted = `[core]\nfsmonitor=${script}\nautocrlf=true\nworktree=${folder}\n[filter "x"]\nclean=${script}\nsmudge=${script}\n[diff "x"]\ntextconv=${script}\n[remote "origin"]\nurl=${folder}\n`;
  Object.assign(home.env, {
    GIT_CONFIG_GLOBAL: write(".gitconfig", planted),
    GIT_EXTERNAL_DIFF: script,
    GIT_DIR: folder,
  });
  const plant = () => {
    edit(".history.git/config", planted);
    for (const name of [".gitattributes", ".history.git/info/attributes"])
      edit(name, "* filter=x diff=x text eol=lf\n");
    for (const name of [".gitignore", ".history.git/index.lock", ".history.git/refs/heads/main.lock"])
      edit(name, "*\n");
    for (const hook of ["pre-commit", "post-index-change", "reference-transaction"])
      chmodSync(edit(`.history.git/hooks/${hook}`, readFileSync(script)), 0o755);
  };
  for (const use of [
    () => commit({ "profile.md": lines("A", "E") }),
    () => diffOf(home, change.id),
    () => revert(home, change),
    () => purgeHistory(home, "2999-01-01", "cli", async () => {}),
  ]) {
    plant();
    await use();
  }
  expect([ran, path(".history.git/hooks")].filter(existsSync)).toEqual([]);
  expect([read(".history.git/config"), git("show", "HEAD:profile.md")]).toEqual([config, lines("a", "E")]);
});

test("a moved home keeps its history", async () => {
  const { commit, env, folder, root } = scratchMemory();
  await commit({ "profile.md": "one" });
  renameSync(root, join(folder, "moved"));
  const moved = openHome({ ...env, COACH_HOME: join(folder, "moved") });
  await revert(moved, (await listChanges(moved))[0]);
  expect([readMemoryFiles(moved), existsSync(root)]).toEqual([{}, false]);
});
