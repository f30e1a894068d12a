import { isUtf8 } from "node:buffer";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { UserError, userError } from "../../../shared/base/errors/user-error.ts";
import type { Attribution, Writes } from "../../../shared/home/memory/change.ts";
import { isEditable, QUESTIONS_VIEW } from "../../../shared/home/memory/files.ts";
import { QUESTIONS_FILE, withQuestionsView } from "../../../shared/home/memory/questions-view.ts";
import { validateWrites } from "../../../shared/home/memory/validate.ts";
import { readConfig } from "../../config-store.ts";
import type { Home } from "../../home.ts";
import { type Content, type FileChange, isSame, pendingPath } from "../journal.ts";
import { withMemoryLock } from "../lock.ts";
import { readMemoryFiles } from "../read-files.ts";
import { changesIn } from "./diff.ts";
import { tryGit } from "./git.ts";
import { describeEntry, findChange, readLog, shortId } from "./log.ts";
import { readRecordedState, recordChange } from "./record.ts";
import { readWorkTree, storedPath, type WorkTree } from "./work-tree.ts";

/** Undoes one change by a new one, keeping what was done since. It undoes all of it, or nothing. */
export function revertChange(home: Home, id: string, by: Attribution, categories: ReadonlySet<string>) {
  return withMemoryLock(home, async () => {
    if (!readConfig(home).memory.history) throw userError("history_off.revert", { id });
    const entry = findChange(await readLog(home), id);
    if (entry.isFirst) throw userError("first_snapshot.revert", { id });

    const [recorded, tree] = [await readRecordedState(home), readWorkTree(home)];
    const undone = await undoAll(home, id, await changesIn(home, entry), tree);
    const changes = undone.filter(({ before, after }) => !isSame(before, after));
    if (changes.length === 0) throw userError("nothing_to_revert.change", { id });
    const writes = writesOf(home, id, changes);
    try {
      validateWrites(readMemoryFiles(home), writes, categories);
    } catch (error) {
      throw error instanceof UserError ? userError("invalid_change.revert", { cause: error.said }) : error;
    }

    const { id: reverted, subject } = describeEntry(entry);
    const description = { ...by, subject: `revert ${reverted} (${subject})` };
    const commit = await recordChange(home, { recorded, tree, changes }, description);
    return { id: shortId(commit), reverted, files: changes.map(({ path }) => path) };
  });
}

async function undoAll(home: Home, id: string, made: FileChange[], tree: WorkTree): Promise<FileChange[]> {
  const current = (path: string) => tree.files.get(path) ?? null;
  const view = made.find(({ path }) => path === QUESTIONS_VIEW);
  // `open-questions.md` is generated from its YAML file. It is put back as it was if neither has changed since, and
  // otherwise generated again.
  const isViewGenerated =
    made.some(({ path }) => path === QUESTIONS_FILE) &&
    !(view && made.every(({ path, after }) => isSame(after, current(path))));

  const changes: FileChange[] = [];
  for (const change of made.filter((other) => !isViewGenerated || other !== view)) {
    const { path } = change;
    const after = tree.isLeftOut(path) ? undefined : await undoOne(home, change, current(path));
    if (after === undefined) throw userError("revert_conflict.file", { id, path });
    changes.push({ path, before: current(path), after });
  }
  if (!isViewGenerated) return changes;
  const text = withQuestionsView(readMemoryFiles(home), writesOf(home, id, changes))[QUESTIONS_VIEW];
  if (text === undefined) return changes;
  const before = current(storedPath(home, QUESTIONS_VIEW));
  return [...changes, { path: QUESTIONS_VIEW, before, after: text === null ? null : Buffer.from(text) }];
}

/** The file without the change, or undefined on a conflict. */
async function undoOne(home: Home, { before, after }: FileChange, current: Content): Promise<Content | undefined> {
  if (isSame(current, after) || isSame(current, before)) return before;
  if (!current || !after || !before) return undefined;
  mkdirSync(pendingPath(home), { mode: 0o700 });
  try {
    const sides = Object.entries({ current, after, before });
    for (const [name, bytes] of sides) writeFileSync(pendingPath(home, name), bytes);
    const { code, output } = await tryGit(home, [
      "merge-file",
      "-p",
      ...sides.map(([name]) => pendingPath(home, name)),
    ]);
    return code === 0 ? output : undefined;
  } finally {
    rmSync(pendingPath(home), { recursive: true });
  }
}

// The changes as writes to validate. A file that a symbolic link points to is listed under the link's name too, since
// that name picks its schema.
function writesOf(home: Home, id: string, changes: FileChange[]): Writes {
  const readable = Object.entries(readMemoryFiles(home)).flatMap(([name, file]) => ("text" in file ? name : []));
  const entries = changes.flatMap(({ path, after }) => {
    const names = [path, ...readable.filter((name) => storedPath(home, name) === path)].filter(isEditable);
    if (names.length > 0 && after && !isUtf8(after)) throw userError("invalid_change.not_utf8", { id, path });
    return names.map((name) => [name, after?.toString() ?? null]);
  });
  return Object.fromEntries(entries);
}
