import { UserError } from "../../base/errors/user-error.ts";
import { message } from "../../base/messages/message.ts";
import type { HomeState } from "./ports.ts";

/** What a restored copy leaves to the original, and how to change that. */
export const COPY_NOTICE = message("restored_copy.notice");

/** Guards what only one home may do, such as using a bank's credential. */
export function refuseInCopy({ isCopy }: Pick<HomeState, "isCopy">): void {
  if (isCopy) throw new UserError(COPY_NOTICE);
}
