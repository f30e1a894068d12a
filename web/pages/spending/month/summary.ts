import type { ActionResult } from "../../../../functions/api-types.ts";
import type { Basis, Scope } from "../view.ts";

/** What each card of a month's review is given. */
export interface MonthProps extends Basis {
  summary: ActionResult<"read_spending_month">["summaries"][number];
  month: string;
  scope: Scope;
}
