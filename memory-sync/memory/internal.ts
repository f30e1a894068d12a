import { lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { userError } from "../../shared/base/errors/user-error.ts";
import { writeAtomically } from "../files.ts";
import type { Home } from "../home.ts";

/**
 * The path of a hidden file or folder of ours in the memory, such as `.lock`. It need not exist, and is never a link.
 */
export function internalPath(home: Home, name: string): string {
  refuseLink(home, name);
  return join(home.memory, name);
}

/** Throws if a hidden file or folder of ours in the memory is a symbolic link. */
export function refuseLink(home: Home, name: string): void {
  const path = join(home.memory, name);
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  throw userError("outside_memory.own_link", { path });
}

/** Saves a version of a file in `.backups/`, and gives the copy's path within the memory. */
export function keepCopy(home: Home, path: string, content: string | Uint8Array): string {
  const folder = internalPath(home, ".backups");
  const name = `${new Date().toISOString().replace(/[-:.]/g, "")}-${path.replace(/[/\\]/g, "-")}`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeAtomically(join(folder, name), content);
  return `.backups/${name}`;
}
