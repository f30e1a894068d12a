import type { ToolResult } from "../../../functions/api-types.ts";
import type { TransactionFilters } from "../../api/links.ts";

export type Scope = Pick<TransactionFilters, "account" | "member">;

/** The scope and the month that each tab of the spending page shows. */
export interface View {
  scope: Scope;
  month: string;
  /** The scope's first month, and its last with any spending. */
  first: string;
  latest: string;
  setMonth(month: string): void;
}

/** What the cards of one report share: its currency, and the filters that give its transactions. */
export interface Basis {
  currency: string;
  behind: TransactionFilters;
}

/** What each card of a month's review is given. */
export interface MonthProps extends Basis {
  summary: ToolResult<"monthly_review">["other_currencies"][number];
  month: string;
  scope: Scope;
}

export function wholeYear(year: number | string): TransactionFilters {
  return { date_from: `${year}-01-01`, date_to: `${year}-12-31` };
}
