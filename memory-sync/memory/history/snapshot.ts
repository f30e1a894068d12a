import { shorten } from "../../../shared/base/text/words.ts";
import type { Home } from "../../home.ts";
import type { Content } from "../journal.ts";
import { git, requireGit } from "./git.ts";
import { readHead } from "./head.ts";
import { commitMessage } from "./message.ts";
import { blobId, type Draft } from "./objects.ts";
import type { WorkTree } from "./work-tree.ts";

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

/** The commit, if one is needed, that brings the history up to the files as they are. */
export function snapshotDrafts(recorded: RecordedState, tree: WorkTree): Draft[] {
  const files = handEdits(recorded, tree);
  if (recorded.head && files.size === 0) return [];
  const description = recorded.head
    ? { subject: `snapshot external edits (${shorten([...files.keys()].join(", "), 200)})`, source: "external" }
    : { subject: "snapshot (start of the history)", source: "store" };
  return [{ message: commitMessage(description), files }];
}
