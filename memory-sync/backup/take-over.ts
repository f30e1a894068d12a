import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { TakenOver } from "../../shared/home/ports/backups.ts";
import { readConfig, writeSettings } from "../config-store.ts";
import type { Home } from "../home.ts";
import { isCopy, unmarkAsCopy } from "./copy-mark.ts";

/** Makes a restored copy the household's home. A backup folder that this computer lacks gives way to the home's own. */
export async function takeOver(home: Home): Promise<TakenOver> {
  const { folder } = readConfig(home).backup;
  const wasCopy = isCopy(home);
  const missingFolder = wasCopy && folder !== undefined && !isFolder(resolve(home.root, folder)) ? folder : null;
  if (missingFolder) await writeSettings(home, { "backup.folder": null });
  unmarkAsCopy(home);
  return { wasCopy, missingFolder };
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    // Another user's folder, say.
    return false;
  }
}
