import { join } from "node:path";
import type { Home } from "../home.ts";

/** A path in the folder of the restore that is under way. Between restores, that folder does not exist. */
export function stagingPath({ root }: Home, name = ""): string {
  return join(root, ".restore", name);
}
