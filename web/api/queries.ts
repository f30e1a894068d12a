import { keepPreviousData, QueryCache, QueryClient, useQuery } from "@tanstack/react-query";
import type {
  ActionArguments,
  ActionName,
  ActionResult,
  ToolArguments,
  ToolName,
  ToolResult,
} from "../../functions/api-types.ts";
import { RequestError, request } from "./request.ts";

export const queries: QueryClient = new QueryClient({
  // The server is near: a failure is not a flaky network, and is best shown at once.
  defaultOptions: { queries: { retry: false, networkMode: "always", staleTime: 10_000 } },
  queryCache: new QueryCache({
    onError(error) {
      if (error instanceof RequestError && error.code === "unauthorized") {
        void queries.invalidateQueries({ queryKey: ["session"] });
      }
    },
  }),
});

interface Options {
  enabled?: boolean;
  /** Asks anew each time that it is shown, and never while it is: for the preview of a change. */
  once?: boolean;
  /** Asks again after this many milliseconds, for as long as the page is in view. */
  everyMs?: number;
}

/** A tool's result as the owner sees it. The last one stays on screen while the next loads. */
export function useTool<Name extends ToolName>(name: Name, args: ToolArguments<Name>, options?: Options) {
  return usePost<ToolResult<Name>>(`tools/${name}`, args, options);
}

/** The result of an action that only reads. */
export function useRead<Name extends ActionName>(name: Name, args: ActionArguments<Name>, options?: Options) {
  return usePost<ActionResult<Name>>(`actions/${name}`, args, options);
}

function usePost<Result>(path: string, args: unknown, { enabled, once, everyMs }: Options = {}) {
  return useQuery({
    queryKey: [path, args],
    queryFn: () => request<Result>("POST", path, args),
    placeholderData: keepPreviousData,
    enabled,
    refetchInterval: everyMs,
    ...(once && { staleTime: "static", gcTime: 0 }),
  });
}

/** Runs a tool once, outside a component's rendering. */
export function callTool<Name extends ToolName>(name: Name, args: ToolArguments<Name>) {
  return request<ToolResult<Name>>("POST", `tools/${name}`, args);
}

/** Runs an action that changes nothing, once. */
export function read<Name extends ActionName>(name: Name, args: ActionArguments<Name>) {
  return request<ActionResult<Name>>("POST", `actions/${name}`, args);
}

/** Runs an action that changes something. Any figure may follow from it, so all on screen are then loaded anew. */
export async function act<Name extends ActionName>(
  name: Name,
  args: ActionArguments<Name>,
): Promise<ActionResult<Name>> {
  try {
    return await read(name, args);
  } finally {
    await refresh();
  }
}

/** Loads everything on screen anew. */
export function refresh(): Promise<void> {
  return queries.invalidateQueries();
}
