import { UserError } from "../../base/errors/user-error.ts";
import { message } from "../../base/messages/message.ts";
import type { HomeState } from "./ports.ts";

/** What a restored copy leaves to the original, and how to change that. */
export const COPY_NOTICE = message("restored_copy.notice");

/** Throws in a restored copy. Call it before what only the original may do, such as using a bank's credential. */
export function refuseInCopy({ isCopy }: Pick<HomeState, "isCopy">): void {
  if (isCopy) throw new UserError(COPY_NOTICE);
}
