import { rmSync } from "node:fs";
import { join } from "node:path";
import { isPresent, writeAtomically } from "../files.ts";
import type { Home } from "../home.ts";

// A file, and no setting or row, so that no backup carries it to another home.
const markOf = ({ root }: Home) => join(root, ".restored-copy");

/** Whether a home came out of a restore, and its owner has not yet said that it takes the original's place. */
export function isCopy(home: Home): boolean {
  return isPresent(markOf(home));
}

export function markAsCopy(home: Home): void {
  writeAtomically(markOf(home), "");
}

export function unmarkAsCopy(home: Home): void {
  rmSync(markOf(home), { force: true });
}
