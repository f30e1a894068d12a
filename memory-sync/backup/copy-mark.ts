import { rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { TakenOver } from "../../shared/home/ports/backups.ts";
import { readConfig, writeSettings } from "../config-store.ts";
import { isPresent, orNull, writeAtomically } from "../files.ts";
import type { Home } from "../home.ts";

// The mark is a file of its own, not a setting or a row, so that no backup carries it to another home.
const markOf = ({ root }: Home) => join(root, ".restored-copy");

/** Whether a home came out of a restore, and its owner has not yet said that it takes the original's place. */
export function isCopy(home: Home): boolean {
  return isPresent(markOf(home));
}

export function markAsCopy(home: Home): void {
  writeAtomically(markOf(home), "");
}

/** Makes a restored copy the household's home. If this computer lacks the backup folder, that setting is cleared. */
export async function takeOver(home: Home): Promise<TakenOver> {
  const { folder } = readConfig(home).backup;
  const wasCopy = isCopy(home);
  const isFolder = (path: string) => orNull(() => statSync(resolve(home.root, path)))?.isDirectory();
  const missingFolder = wasCopy && folder !== undefined && !isFolder(folder) ? folder : null;
  if (missingFolder) await writeSettings(home, { "backup.folder": null });
  rmSync(markOf(home), { force: true });
  return { wasCopy, missingFolder };
}
