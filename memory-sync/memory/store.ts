import type { Writes } from "../../shared/home/memory/change.ts";
import type { MemoryFiles } from "../../shared/home/memory/files.ts";
import { readConfig } from "../config-store.ts";
import { bytesIfPresent } from "../files.ts";
import type { Home } from "../home.ts";
import type { Description } from "./history/message.ts";
import { readRecordedState, recordChange } from "./history/record.ts";
import { readWorkTree, storedPath, type WorkTree } from "./history/work-tree.ts";
import { type FileChange, isSame } from "./journal.ts";
import { withMemoryLock } from "./lock.ts";
import { readMemoryFiles, resolveInside } from "./read-files.ts";
import { writeFiles } from "./write-files.ts";

/** What one change writes, and how the history describes it. */
type Commit = Description & { writes: Writes };

/** The one way to change the memory. `plan` sees the files under the lock, and returns what to write, or null. */
export function writeMemory(
  home: Home,
  plan: (files: MemoryFiles) => Commit | null | Promise<Commit | null>,
): Promise<void> {
  return withMemoryLock(home, async () => {
    // First, so that a missing git stops the write before the plan has done anything.
    const recorded = readConfig(home).memory.history ? await readRecordedState(home) : null;
    const tree = readWorkTree(home);
    const commit = await plan(readMemoryFiles(home));
    if (!commit) return;

    const changes = changesOf(home, tree, commit.writes);
    if (changes.length === 0 && Object.keys(commit.trailers ?? {}).length === 0) return;
    if (recorded) await recordChange(home, { recorded, tree, changes }, commit);
    else writeFiles(home, changes, null);
  });
}

function changesOf(home: Home, tree: WorkTree, writes: Writes): FileChange[] {
  return Object.entries(writes)
    .map(([path, text]) => {
      const stored = storedPath(home, path);
      const before = tree.isLeftOut(stored) ? bytesIfPresent(resolveInside(home, path)) : tree.files.get(stored);
      return { path, before: before ?? null, after: text === null ? null : Buffer.from(text) };
    })
    .filter(({ before, after }) => !isSame(before, after));
}
