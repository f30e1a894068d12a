import type { ActionResult } from "../../../../functions/api-types.ts";
import type { Changes } from "../use-changes.ts";

/** What each part of the panel works on. */
export interface Subject {
  transaction: NonNullable<ActionResult<"read_transaction">>;
  changes: Changes;
}
