import { readdirSync, rmSync } from "node:fs";
import type { IsoDate } from "../../../shared/base/dates/dates.ts";
import { userError } from "../../../shared/base/errors/user-error.ts";
import { isPresent } from "../../files.ts";
import type { Home } from "../../home.ts";
import { withMemoryLock } from "../lock.ts";
import { git } from "./git.ts";
import { branchOf, moveHead } from "./head.ts";
import { type LogEntry, readLog } from "./log.ts";
import { commitMessage, trailersIn } from "./message.ts";
import { type Draft, storeCommits } from "./objects.ts";
import { readRecordedState, snapshotDrafts } from "./record.ts";
import { gitPath } from "./repository.ts";
import { readWorkTree } from "./work-tree.ts";

/** All that a purged repository holds. Reflogs and the like would keep old commits alive, or quote them. */
const KEPT = ["HEAD", "config", "info", "objects", "refs", "packed-refs"];

/** How many changes a purge would take away. It refuses a history that cannot be purged. */
export function countPurgeable(home: Home, before: IsoDate): Promise<number> {
  return withMemoryLock(home, async () => {
    const log = await readLog(home, { withFiles: false });
    if (log.length === 0) throw userError("no_history.purge");
    const refs = (await git(home, ["for-each-ref", "--format=%(refname)"])).toString().trim().split("\n");
    const extra = refs.filter((ref) => ref !== branchOf(home));
    if (isPresent(gitPath(home, "worktrees"))) extra.push("worktrees/");
    if (extra.length === 0) return log.length - since(log, before).length;
    throw userError("extra_branches.purge", { refs: extra.join(", "), path: gitPath(home) });
  });
}

/** Erases the changes made before a date, after `backUp`. The first one kept becomes a snapshot; no file is touched. */
export function purgeHistory(home: Home, before: IsoDate, source: string, backUp: () => Promise<unknown>) {
  return withMemoryLock(home, async () => {
    const purged = await countPurgeable(home, before);
    await backUp();
    if (purged > 0) await rewrite(home, before, source);
    // Even with nothing to rewrite: this completes a purge that was cut short.
    await eraseUnreachable(home);
    return purged;
  });
}

async function rewrite(home: Home, before: IsoDate, source: string): Promise<void> {
  const log = await readLog(home, { withFiles: false });
  const kept = since(log, before).reverse();
  const [first = log[0], ...later] = kept;
  // The erased commits' `Proposal` trailers are kept, so that a closed proposal stays closed. Its id reveals nothing.
  const proposals = log.slice(later.length).flatMap(({ message }) => trailersIn(message, "Proposal"));
  const message =
    commitMessage({ subject: `snapshot (history before ${before} purged)`, source }) +
    proposals.map((value) => `Proposal: ${value}\n`).join("");

  const edits = snapshotDrafts(await readRecordedState(home), readWorkTree(home));
  const drafts: Draft[] =
    kept.length === 0
      ? [{ message, tree: first?.tree, files: edits[0]?.files }]
      : [{ message, tree: first?.tree, time: first?.time }, ...later.map(draftOf), ...edits];
  moveHead(home, (await storeCommits(home, null, drafts)).at(-1) ?? "");
}

async function eraseUnreachable(home: Home): Promise<void> {
  const remove = (folder: string, isUnwanted: (name: string) => boolean) => {
    const names = isPresent(gitPath(home, folder)) ? readdirSync(gitPath(home, folder)) : [];
    for (const name of names.filter(isUnwanted)) rmSync(gitPath(home, `${folder}/${name}`), { recursive: true });
  };
  remove("", (name) => !KEPT.includes(name));
  remove("objects/pack", (name) => !/^pack-.*\.(pack|idx)$/.test(name));
  remove("objects/info", () => true);
  await git(home, ["repack", "-a", "-d", "-n", "-q"]);
  await git(home, ["prune", "--expire=now"]);
  await git(home, ["pack-refs", "--all"]);
  await git(home, ["read-tree", "HEAD"]);
}

// The newest commits, down to the first that is too old: a clock that was set back must not save older ones.
function since(log: LogEntry[], date: IsoDate): LogEntry[] {
  const end = log.findIndex((entry) => entry.date < date);
  return end < 0 ? log : log.slice(0, end);
}

function draftOf({ message, time, tree }: LogEntry): Draft {
  return { message, time, tree };
}
