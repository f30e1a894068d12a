import type { PropertyFigure, RowFilters } from "../../functions/api-types.ts";

/** What the transactions page can be narrowed to. Each is a parameter of its address. */
export interface TransactionFilters {
  /** Words of the merchant, the bank's text or the note, or an amount. */
  q?: string;
  /** A merchant's whole name. */
  merchant?: string;
  /** Part of a merchant's name. */
  merchant_contains?: string;
  /** A category or a group; several are joined by commas. */
  category?: string;
  tag?: string;
  account?: string;
  owner?: string;
  member?: string;
  purpose?: string;
  /** Several are joined by commas. */
  month?: string;
  date_from?: string;
  date_to?: string;
  /** `net` is income and spending together, whose total is what was left over. */
  flow?: "spending" | "income" | "net" | "saving" | "transfer" | "uncategorized_in";
  /** `routine` is all but the one-offs, as averages and budgets count. The others are the classes of a spike. */
  kind?: "routine" | "one_off" | "recurring" | "new_merchant" | "habitual";
  /** The id of an event of the memory. */
  event?: string;
  /** The id of a let property: its rent and its costs, or only those behind one `figure`. */
  property?: string;
  figure?: PropertyFigure;
  /** What counts in this currency, for a figure that is shown apart. */
  currency?: string;
  direction?: "in" | "out";
  amount_min?: number;
  amount_max?: number;
  /** Exactly these transactions, as a tool's evidence names them. */
  ids?: readonly number[];
}

/** The filters that are set, as the part of an address after its question mark. */
export function queryOf(filters: TransactionFilters | RowFilters): string {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined && value !== "");
  return String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
}

/** The address of the transactions behind a figure. */
export function transactionsLink(filters: TransactionFilters | RowFilters): string {
  const query = queryOf(filters);
  return query ? `/transactions?${query}` : "/transactions";
}
