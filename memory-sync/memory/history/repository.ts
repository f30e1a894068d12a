import { lstatSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isPresent, readIfPresent, writeAtomically } from "../../files.ts";
import type { Home } from "../../home.ts";
import { internalPath, refuseLink } from "../internal.ts";

// Not `.git`, so that a repository around the home never sees a nested one.
const GIT_FOLDER = ".history.git";
const FOLDERS = ["info", "objects", "objects/info", "refs", "refs/heads"];

// No `core.worktree`, so the history of a home that was moved never points at the old place.
const CONFIG = `[core]
\trepositoryformatversion = 0
\tbare = false
\tfilemode = false
\tautocrlf = false
\tlogallrefupdates = false
\tfsync = committed
[gc]
\tauto = 0
\twritecommitgraph = false
`;

// Only for those who look with their own git. What is versioned is decided in work-tree.ts.
const EXCLUDE = ".*\n/documents/\n";

/** What could make git run a program, read other settings or use another repository. */
const NEVER_KEPT = [
  "hooks",
  "info/attributes",
  "info/grafts",
  "config.worktree",
  "commondir",
  "remotes",
  "branches",
  "objects/info/alternates",
];

/** A path in the history's repository. */
export function gitPath(home: Home, name = ""): string {
  return join(internalPath(home, GIT_FOLDER), name);
}

/** Makes the repository if it is new, and removes any hook, foreign setting or stale lock. Hold the lock. */
export function resetRepository(home: Home): void {
  for (const folder of FOLDERS) {
    mkdirSync(internalPath(home, `${GIT_FOLDER}/${folder}`), { recursive: true, mode: 0o700 });
  }
  for (const name of NEVER_KEPT) rmSync(gitPath(home, name), { recursive: true, force: true });
  fixFile(gitPath(home, "config"), CONFIG);
  fixFile(gitPath(home, "info/exclude"), EXCLUDE);
  if (!isPresent(gitPath(home, "HEAD"))) writeAtomically(gitPath(home, "HEAD"), "ref: refs/heads/main\n");

  for (const folder of ["", ...FOLDERS]) {
    for (const entry of readdirSync(gitPath(home, folder), { withFileTypes: true })) {
      const name = join(GIT_FOLDER, folder, entry.name);
      // Git runs only under our lock, so any lock of its own was left by a process that was killed.
      if (/\.lock$|^fast_import_crash_|^\..*\.tmp$/.test(entry.name)) rmSync(join(home.memory, name), { force: true });
      else if (entry.isSymbolicLink()) refuseLink(home, name);
    }
  }
}

function fixFile(path: string, text: string): void {
  const isFile = lstatSync(path, { throwIfNoEntry: false })?.isFile();
  if (isFile && readIfPresent(path) === text) return;
  if (!isFile) rmSync(path, { recursive: true, force: true });
  writeAtomically(path, text);
}
