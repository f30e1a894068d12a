/** What the transactions page can be narrowed to. Each is a parameter of its address. */
export interface TransactionFilters {
  /** Words of the merchant, the bank's text or the note. */
  q?: string;
  /** A merchant's whole name. */
  merchant?: string;
  /** A category or a group. */
  category?: string;
  tag?: string;
  account?: string;
  owner?: string;
  member?: string;
  purpose?: string;
  month?: string;
  date_from?: string;
  date_to?: string;
  flow?: "spending" | "income" | "saving" | "transfer" | "uncategorized_in";
  direction?: "in" | "out";
  amount_min?: number;
  amount_max?: number;
  /** Exactly these transactions, as a tool's evidence names them. */
  ids?: readonly number[];
}

/** The address of the transactions behind a figure. */
export function transactionsLink(filters: TransactionFilters): string {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return query.size > 0 ? `/transactions?${query}` : "/transactions";
}

/** The address of the coach, with a question ready to send. */
export function coachLink(question: string): string {
  return `/coach?${new URLSearchParams({ ask: question })}`;
}
