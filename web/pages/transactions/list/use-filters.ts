import { useMemo } from "react";
import { navigate, useSearch } from "wouter/use-browser-location";
import type { ActionArguments } from "../../../../functions/api-types.ts";
import type { TransactionFilters } from "../../../api/links.ts";

export type FilterName = keyof TransactionFilters;

/** The filters as the address has them. */
export type Written = Partial<Record<FilterName, string>>;

export type Search = Pick<ActionArguments<"list_transactions">, "filters" | "sort">;

const text = (value: string) => value;
const list = (value: string) => value.split(",");

// In the order of their chips.
const READERS: Record<FilterName, (value: string) => unknown> = {
  q: text,
  ids: (value) => list(value).map(Number),
  month: list,
  date_from: text,
  date_to: text,
  flow: text,
  category: list,
  merchant: text,
  merchant_contains: text,
  kind: text,
  tag: text,
  event: text,
  property: text,
  figure: text,
  account: text,
  owner: text,
  member: text,
  purpose: text,
  direction: text,
  amount_min: Number,
  amount_max: Number,
  currency: text,
};

const FILTER_NAMES = Object.keys(READERS) as FilterName[];

/** The filters in the address: as they are written, and as the server takes them. */
export function useFilters() {
  // The router's own reading decodes twice, which would garble a search for "100%25".
  const query = useSearch();
  return useMemo(() => {
    const parameters = new URLSearchParams(query);
    const given = FILTER_NAMES.map((name) => [name, parameters.get(name) ?? ""] as const).filter(([, value]) => value);
    const filters = Object.fromEntries(given.map(([name, value]) => [name, READERS[name](value)]));
    const search = { filters, sort: parameters.get("sort") || "newest" } as Search;
    return { written: Object.fromEntries(given) as Written, search };
  }, [query]);
}

/** Changes some filters, or which transaction is open. An empty one is removed. */
export function setFilters(changes: Written & { open?: string }): void {
  const next = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  if (!next.has("property")) next.delete("figure");
  navigate(next.size > 0 ? `${location.pathname}?${next}` : location.pathname, { replace: true, state: history.state });
}

export function clearFilters(): void {
  setFilters(Object.fromEntries(FILTER_NAMES.map((name) => [name, ""])));
}

/** Opens a transaction's panel. */
export function openTransaction(id: number): void {
  setFilters({ open: String(id) });
}
