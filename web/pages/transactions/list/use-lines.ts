import { useQueries } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { callTool } from "../../../api/queries.ts";
import { toastError } from "../../../ui/toast.tsx";
import type { Search } from "./use-filters.ts";

export type Found = ToolResult<"transactions_search">;
export type Line = Found["transactions"][number];

const PAGE = 50;
const LINES_AHEAD = 20;
const RESTING_MS = 40;
const KEPT_MS = 30_000;

export function pageArguments(search: Search, page: number) {
  return { ...search, cursor: String(page * PAGE), limit: PAGE };
}

/** Fetches the pages around the lines in view, and gives a line by its place once its page is here. */
export function useLines(search: Search, first: Found, inView: { from: number; to: number }) {
  const pageOf = (index: number) => Math.floor(Math.max(0, Math.min(index, first.count - 1)) / PAGE);
  const [from, to] = [pageOf(inView.from - LINES_AHEAD), pageOf(inView.to + LINES_AHEAD)];
  const pages = Array.from({ length: to - from + 1 }, (_, step) => from + step).filter((page) => page > 0);
  // Dragging the scrollbar passes hundreds of pages, and only the one where it rests is wanted.
  const isResting = useRested(from);
  const queries = useQueries({
    queries: pages.map((page) => ({
      queryKey: ["tools/transactions_search", pageArguments(search, page)],
      queryFn: () => callTool("transactions_search", pageArguments(search, page)),
      enabled: isResting,
      gcTime: KEPT_MS,
    })),
  });
  const failure = queries.find(({ error }) => error)?.error;
  useEffect(() => {
    if (failure) toastError(failure);
  }, [failure]);
  return (index: number): Line | undefined => {
    const page = index < PAGE ? first : queries[pages.indexOf(pageOf(index))]?.data;
    return page?.transactions[index % PAGE];
  };
}

function useRested(place: number): boolean {
  const [rested, setRested] = useState(place);
  useEffect(() => {
    const timer = setTimeout(() => setRested(place), RESTING_MS);
    return () => clearTimeout(timer);
  }, [place]);
  return rested === place;
}
