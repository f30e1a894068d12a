import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import type { Folder } from "../../shared/home/ports/memory-keeper.ts";
import type { Home } from "../home.ts";
import { resolveInside } from "./read-files.ts";

/** Lists the memory's folder two levels deep, and hashes its documents. It follows no link that leads out. */
export function surveyFolder(home: Home): Folder {
  const folder: Folder = { paths: [], badLinks: [], hashes: {} };
  const visit = (path: string) => {
    const real = orNull(() => resolveInside(home, path));
    const stats = real ? orNull(() => statSync(real)) : null;
    folder.paths.push(stats?.isDirectory() ? `${path}/` : path);
    if (!real || !stats) folder.badLinks.push(path);
    else if (stats.isDirectory() && !path.includes("/")) for (const name of namesIn(real)) visit(`${path}/${name}`);
    else if (stats.isFile() && path.startsWith("documents/")) {
      const bytes = orNull(() => readFileSync(real));
      if (bytes) folder.hashes[path] = createHash("sha256").update(bytes).digest("hex");
    }
  };
  for (const name of namesIn(home.memory)) visit(name);
  return folder;
}

function namesIn(directory: string): string[] {
  return (orNull(() => readdirSync(directory)) ?? []).filter((name) => !name.startsWith(".")).sort();
}

// What cannot be opened is a finding of the check, not a failure of it.
function orNull<Value>(attempt: () => Value): Value | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}
