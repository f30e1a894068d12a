import { isUtf8 } from "node:buffer";
import { createTwoFilesPatch } from "diff";
import { userError } from "../../../shared/base/errors/user-error.ts";
import type { Home } from "../../home.ts";
import type { FileChange } from "../journal.ts";
import { withMemoryLock } from "../lock.ts";
import { findChange, isWithin, type LogEntry, readLog } from "./log.ts";
import { readBlobs } from "./objects.ts";
import { handEdits, readRecordedState } from "./record.ts";
import { readWorkTree, storedPath } from "./work-tree.ts";

/** What a change did. Given a file instead, or nothing, the hand edits that are not recorded yet. */
export function diffOf(home: Home, target?: string): Promise<{ file: string; diff: string }[]> {
  return withMemoryLock(home, async () => {
    const isId = target !== undefined && /^[0-9a-f]{4,40}$/i.test(target);
    const changes = isId
      ? await changesIn(home, findChange(await readLog(home), target))
      : await unrecorded(home, target);
    return changes.map((change) => ({ file: change.path, diff: unified(change) }));
  });
}

/** The contents of a commit's files, before it and after. Hold the lock. */
export async function changesIn(home: Home, { files }: LogEntry): Promise<FileChange[]> {
  const ids = files.flatMap(({ before, after }) => [before, after]);
  const contentOf = await readBlobs(home, ids);
  return files.map(({ path, before, after }) => ({ path, before: contentOf(before), after: contentOf(after) }));
}

async function unrecorded(home: Home, file?: string): Promise<FileChange[]> {
  const [recorded, tree] = [await readRecordedState(home), readWorkTree(home)];
  const place = file && storedPath(home, file);
  const isWanted = (path: string) => !place || isWithin(path, place);
  if (place && ![...recorded.ids.keys(), ...tree.files.keys()].some(isWanted))
    throw userError("unknown_file.history", { file: String(file) });
  if (!recorded.head) return [];

  const edits = [...handEdits(recorded, tree)].filter(([path]) => isWanted(path));
  const ids = edits.map(([path]) => recorded.ids.get(path));
  const contentOf = await readBlobs(home, ids);
  return edits.map(([path, after]) => ({ path, before: contentOf(recorded.ids.get(path)), after }));
}

function unified({ path, before, after }: FileChange): string {
  if ([before, after].some((bytes) => bytes && !isUtf8(bytes))) return `${path} changed, and is not UTF-8 text.\n`;
  const [from, to] = [before ? `a/${path}` : "/dev/null", after ? `b/${path}` : "/dev/null"];
  const options = { context: 3, maxEditLength: 5000 };
  const patch = createTwoFilesPatch(from, to, String(before ?? ""), String(after ?? ""), undefined, undefined, options);
  return patch?.replace(/^=+\n/, "") ?? `${path} changed in too many lines to show.\n`;
}
