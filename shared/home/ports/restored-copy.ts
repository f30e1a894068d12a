import { userError } from "../../base/errors/user-error.ts";
import type { HomeState } from "./ports.ts";

/** What a restored copy leaves to the original, and how to change that. */
export const COPY_NOTICE =
  "This is a restored copy, so it leaves the banks, the alerts, the digests and the backup folder to the original. If that is no longer in use, run `coach backup take-over`.";

/** Guards what only one home may do, such as using a bank's credential. */
export function refuseInCopy({ isCopy }: Pick<HomeState, "isCopy">): void {
  if (isCopy) throw userError("restored_copy.notice");
}
