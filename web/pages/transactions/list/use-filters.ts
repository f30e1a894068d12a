import { useMemo } from "react";
import { navigate, useSearch } from "wouter/use-browser-location";
import type { ToolArguments } from "../../../../functions/api-types.ts";
import type { TransactionFilters } from "../../../api/links.ts";
import { CHIP_WORDS } from "./filter-words.ts";

export type FilterName = keyof TransactionFilters;

/** The filters as the address has them. */
export type Written = Partial<Record<FilterName, string>>;

export type Search = Pick<ToolArguments<"transactions_search">, "filters" | "sort">;

const list = (value: string) => value.split(",");

// Any other filter is text.
const READERS: Partial<Record<FilterName, (value: string) => unknown>> = {
  ids: (value) => list(value).map(Number),
  month: list,
  category: list,
  amount_min: Number,
  amount_max: Number,
};

const FILTER_NAMES = Object.keys(CHIP_WORDS) as FilterName[];

/** The filters in the address: as they are written, and as the server takes them. */
export function useFilters() {
  // The router's own reading decodes twice, which would garble a search for "100%25".
  const query = useSearch();
  return useMemo(() => {
    const parameters = new URLSearchParams(query);
    const given = FILTER_NAMES.map((name) => [name, parameters.get(name) ?? ""] as const).filter(([, value]) => value);
    const filters = Object.fromEntries(given.map(([name, value]) => [name, READERS[name]?.(value) ?? value]));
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
