import { renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { message } from "../../../shared/base/messages/message.ts";
import { createFile, flushFolder, isPresent, readIfPresent } from "../../files.ts";
import type { Home } from "../../home.ts";
import { damagedHistory } from "./git.ts";
import { gitPath, resetRepository } from "./repository.ts";

// Git only stores objects; we move the branch, by one rename. A git that outlives a killed writer can therefore never
// change the history behind the back of the next one.

const NEXT = "next-head";

/** The history's one branch, such as `refs/heads/main`. */
export function branchOf(home: Home): string {
  const branch = /^ref: (refs\/heads\/\w[\w.-]*)\s*$/.exec(readIfPresent(gitPath(home, "HEAD")) ?? "")?.[1];
  if (branch) return branch;
  throw damagedHistory(home, message("history.no_branch"));
}

/** The id of the newest commit, or null before the first write. */
export function readHead(home: Home): string | null {
  if (!isPresent(gitPath(home))) return null;
  resetRepository(home);
  const branch = branchOf(home);
  const packed = readIfPresent(gitPath(home, "packed-refs"))?.split("\n");
  const line = readIfPresent(gitPath(home, branch)) ?? packed?.find((entry) => entry.endsWith(` ${branch}`));
  if (line === undefined) return null;
  if (/^[0-9a-f]{40}\b/.test(line)) return line.slice(0, 40);
  throw damagedHistory(home, message("history.no_commit", { branch }));
}

/** Makes a stored commit the newest one. */
export function moveHead(home: Home, commit: string): void {
  stageNextHead(home, commit);
  publishNextHead(home);
}

/**
 * Writes down the commit that `publishNextHead` will move to. The note lies in the repository, so deleting the history
 * deletes it too.
 */
export function stageNextHead(home: Home, commit: string): void {
  createFile(gitPath(home, NEXT), `${commit}\n`);
  flushFolder(gitPath(home));
}

export function publishNextHead(home: Home): void {
  if (!isPresent(gitPath(home, NEXT))) return;
  resetRepository(home);
  const branch = gitPath(home, branchOf(home));
  renameSync(gitPath(home, NEXT), branch);
  flushFolder(dirname(branch));
}

export function discardNextHead(home: Home): void {
  rmSync(gitPath(home, NEXT), { force: true });
}
