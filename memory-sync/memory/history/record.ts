import { shorten } from "../../../shared/base/text/words.ts";
import type { Home } from "../../home.ts";
import type { Content, FileChange } from "../journal.ts";
import { writeFiles } from "../write-files.ts";
import { git, requireGit, tryGit } from "./git.ts";
import { moveHead, readHead } from "./head.ts";
import { commitMessage, type Description } from "./message.ts";
import { blobId, type Draft, storeCommits } from "./objects.ts";
import { storedPath, type WorkTree } from "./work-tree.ts";

/** Records any hand edits, then writes and records a change, and gives its id. Hold the lock. */
export async function recordChange(
  home: Home,
  { recorded, tree, changes }: { recorded: RecordedState; tree: WorkTree; changes: FileChange[] },
  description: Description,
): Promise<string> {
  const files = new Map(changes.map(({ path, after }) => [storedPath(home, path), after]));
  const drafts = [...snapshotDrafts(recorded, tree), { message: commitMessage(description), files }];
  const [commit = "", snapshot] = (await storeCommits(home, recorded.head, drafts)).reverse();
  if (snapshot) moveHead(home, snapshot);
  writeFiles(home, changes, commit);
  // We never read the index. It is kept for the sake of the user's own `git status`, so it may fail.
  await tryGit(home, ["read-tree", commit]);
  return commit;
}

/** The newest commit, and the id of each of its files' contents by path. */
export interface RecordedState {
  head: string | null;
  ids: Map<string, string>;
}

/** What the history last recorded. Hold the lock. */
export async function readRecordedState(home: Home): Promise<RecordedState> {
  const head = readHead(home);
  if (!head) {
    await requireGit(home);
    return { head, ids: new Map() };
  }
  const listing = (await git(home, ["ls-tree", "-r", "-z", "--full-tree", head])).toString();
  const entries = [...listing.matchAll(/100\d{3} blob (\w+)\t([^\0]+)\0/g)];
  return { head, ids: new Map(entries.map(([, id = "", path = ""]) => [path, id])) };
}

/** The files that differ from what was last recorded, as they are now. */
export function handEdits({ ids }: RecordedState, tree: WorkTree): Map<string, Content> {
  const paths = [...new Set([...ids.keys(), ...tree.files.keys()])].filter((path) => !tree.isLeftOut(path));
  const current = paths.sort().map((path) => [path, tree.files.get(path) ?? null] as const);
  return new Map(current.filter(([path, bytes]) => !bytes || blobId(bytes) !== ids.get(path)));
}

/** The commit that records the hand edits, or starts the history. Empty if nothing is unrecorded. */
export function snapshotDrafts(recorded: RecordedState, tree: WorkTree): Draft[] {
  const files = handEdits(recorded, tree);
  if (recorded.head && files.size === 0) return [];
  const description = recorded.head
    ? { subject: `snapshot external edits (${shorten([...files.keys()].join(", "), 200)})`, source: "external" }
    : { subject: "snapshot (start of the history)", source: "store" };
  return [{ message: commitMessage(description), files }];
}
