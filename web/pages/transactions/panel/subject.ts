import type { ToolResult } from "../../../../functions/api-types.ts";
import type { Changes } from "../use-changes.ts";

type Explanation = ToolResult<"explain_transaction">;

/** What each part of the panel works on. */
export interface Subject {
  transaction: Explanation & NonNullable<Explanation["editing"]> & { id: number };
  changes: Changes;
}
