import { isPresent } from "../files.ts";
import type { Home } from "../home.ts";
import { stagingPath } from "./staging.ts";

/** Waits for a restore that is under way, and completes or takes back one that was killed. Call it before any reading. */
export async function settleRestore(home: Home): Promise<void> {
  if (isPresent(stagingPath(home))) await (await import("./swap.ts")).withStagingClear(home, async () => {});
}
