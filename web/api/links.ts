import type { RowFilters } from "../../functions/api-types.ts";

/**
 * What the transactions page can be narrowed to: the server's `RowFilters`, each as a parameter of the page's address.
 * - `q` is words of the merchant, the bank's text or the note, or an amount. `merchant` is a whole name.
 * - The `flow` `net` is income and spending together. The `kind` `routine` is all but the one-offs.
 * - `event` and `property` are ids of the memory. `figure` keeps only the rows behind one figure of a let property.
 * - `currency` keeps what counts in that currency, for a figure that is shown apart.
 */
export interface TransactionFilters extends Omit<RowFilters, "category" | "month" | "purpose" | "ids"> {
  /** A category or a group; several are joined by commas. */
  category?: string;
  /** Several are joined by commas. */
  month?: string;
  purpose?: string;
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
