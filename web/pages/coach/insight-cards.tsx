import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import type { Insight } from "../../../functions/api-types.ts";
import { request } from "../../api/request.ts";

// Loaded late, so that the home page fetches the Markdown library only when it has an insight to show.
const InsightCard = lazy(() => import("./insight-card.tsx"));

/** The insights in some states, newest first. */
export function useInsights(...statuses: Insight["status"][]) {
  const path = `insights?${new URLSearchParams(statuses.map((status) => ["status", status]))}`;
  return useQuery({
    queryKey: [path],
    queryFn: async () => (await request<{ insights: Insight[] }>("GET", path)).insights,
  });
}

/** The unread insights and digests, a card each. It renders nothing if there are none. */
export function InsightCards({ most }: { most: number }) {
  const { data = [] } = useInsights("new");
  return <CardsOf insights={data.slice(0, most)} />;
}

export function CardsOf({ insights }: { insights: Insight[] }) {
  return (
    <Suspense>
      {insights.map((insight) => (
        <InsightCard key={insight.id} insight={insight} />
      ))}
    </Suspense>
  );
}
