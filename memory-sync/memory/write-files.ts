import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { diskFull, isDiskFull } from "../../shared/base/errors/storage-faults.ts";
import { UserError, userError } from "../../shared/base/errors/user-error.ts";
import { bytesIfPresent, createFile, errorCode, flushFolder, isPresent } from "../files.ts";
import type { Home } from "../home.ts";
import { discardNextHead, publishNextHead, stageNextHead } from "./history/head.ts";
import { keepCopy } from "./internal.ts";
import {
  type FileChange,
  isOutstanding,
  isSame,
  pendingPath,
  readJournal,
  type Step,
  writeJournal,
} from "./journal.ts";
import { resolveInside } from "./read-files.ts";

// Writing the journal is the moment of the change. A crash before it leaves the old state. After it, readers see the
// new state, and the next holder of the lock puts the remaining files in place.

type Replacement = FileChange & { mode?: number };

/** Writes all of the files and moves the history to their commit, or does neither. Hold the lock. */
export function writeFiles(home: Home, changes: FileChange[], commit: string | null): void {
  const replacements = changes.map((change) => ({ ...change, mode: modeOf(home, change.path) }));
  try {
    if (commit) stageNextHead(home, commit);
    for (const step of begin(home, replacements, commit !== null)) {
      if (!take(home, step)) throw editedMeanwhile(step.path);
    }
    if (commit) publishNextHead(home);
  } catch (error) {
    undo(home, replacements);
    throw explained(error);
  }
  clear(home);
}

/** Completes a change that a crash cut short, or clears away one that had not begun. Hold the lock. */
export function recover(home: Home): void {
  const journal = readJournal(home);
  for (const step of journal?.steps ?? []) {
    if (!isPresent(pendingPath(home, step.draft)) || take(home, step)) continue;
    // The file was edited by hand after the crash. That edit stays, and our version is put aside.
    if (step.after) keepCopy(home, step.path, step.after);
  }
  if (journal?.movesHistory) publishNextHead(home);
  clear(home);
}

function begin(home: Home, replacements: Replacement[], movesHistory: boolean): Step[] {
  mkdirSync(pendingPath(home), { recursive: true, mode: 0o700 });
  const steps = replacements.map(({ mode, ...change }) => {
    const draft = randomUUID();
    createFile(pendingPath(home, draft), change.after ?? "", mode);
    return { ...change, draft };
  });
  flushFolder(home.memory);
  writeJournal(home, { steps, movesHistory });
  return steps;
}

// Editors take no lock, so the file is compared at the last moment.
function take(home: Home, step: Step): boolean {
  const [real, draft] = [resolveInside(home, step.path), pendingPath(home, step.draft)];
  mkdirSync(dirname(real), { recursive: true, mode: 0o700 });
  if (!isOutstanding(home, step, bytesIfPresent(real))) return false;
  if (step.after) renameSync(draft, real);
  else for (const path of [real, draft]) rmSync(path, { force: true });
  flushFolder(dirname(real));
  return true;
}

// Puts back the files that a failed change has replaced. It has a journal too, so a crash during it leaves no half
// either.
function undo(home: Home, replacements: Replacement[]): void {
  if (readJournal(home)) {
    const reversed = replacements
      .filter(({ path, after }) => isSame(after, bytesIfPresent(resolveInside(home, path))))
      .map((change) => ({ ...change, before: change.after, after: change.before }));
    begin(home, reversed, false);
  }
  recover(home);
}

function clear(home: Home): void {
  discardNextHead(home);
  rmSync(pendingPath(home), { recursive: true, force: true });
}

function modeOf(home: Home, path: string): number | undefined {
  return statSync(resolveInside(home, path), { throwIfNoEntry: false })?.mode;
}

function editedMeanwhile(path: string): UserError {
  return userError("edited_meanwhile.memory", { path });
}

function explained(error: unknown): unknown {
  if (error instanceof UserError || !errorCode(error)) return error;
  if (isDiskFull(error)) return diskFull();
  return userError("memory_not_written.cause", { cause: String(errorCode(error)) });
}
