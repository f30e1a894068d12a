import type { ToolResult } from "../../../../functions/api-types.ts";
import type { Changes } from "../use-changes.ts";

type Explanation = ToolResult<"explain_transaction">;

/** The props of each part of the panel: the open transaction, and the changes made to it. */
export interface Subject {
  transaction: Explanation & NonNullable<Explanation["editing"]> & { id: number };
  changes: Changes;
}
