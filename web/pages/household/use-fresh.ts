import type { UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";

/** A query that hides what an earlier visit left in the cache. A form copies its values once, so they must be current. */
export function useFresh<Data>(query: UseQueryResult<Data>): UseQueryResult<Data> {
  const [isFresh, setFresh] = useState(false);
  if (!isFresh && !query.isFetching) setFresh(true);
  return isFresh ? query : ({ ...query, data: undefined } as UseQueryResult<Data>);
}
