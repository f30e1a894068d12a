import type { ToolResult } from "../../../../functions/api-types.ts";
import { LineChart } from "../../../charts/line-chart.tsx";
import { month } from "../../../format/dates.ts";
import { Money } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { Table } from "../../../ui/table.tsx";
import { useNameOf } from "../names.ts";

type Point = NonNullable<ToolResult<"net_worth">["history"]>[number];

const SOURCES = { snapshot: "Recorded then", rebuilt: "Estimated", today: "Today" };

export function History({ history, currency }: { history: Point[]; currency: string }) {
  const nameOf = useNameOf();
  if (history.length < 2) return null;
  const points = history.map(({ date, net_worth }) => ({ date, value: net_worth }));
  const jumps = history.slice(1).filter(({ first_counted }) => first_counted.length > 0);
  const newcomers = jumps.map(
    (point) => `${point.first_counted.map(nameOf).join(", ")} from ${month(point.month, "short")}`,
  );
  return (
    <>
      <LineChart
        label="Net worth at the end of each month"
        lines={[{ name: "Net worth", color: "var(--green)", points }]}
        currency={currency}
        height={240}
        whole
      />
      <Remarks
        sentences={[
          history.some(({ source }) => source === "rebuilt")
            ? "Earlier months are estimates from transactions, loan schedules and dated values."
            : "",
          jumps.length > 0
            ? `The line jumps where an asset gets a new value, or is first counted: ${newcomers.join("; ")}.`
            : "",
        ]}
      />
      <details>
        <summary className="quiet">Month by month</summary>
        <Table
          label="Net worth by month"
          lines={history.toReversed()}
          keyOf={({ date }) => date}
          columns={[
            { heading: "Month", cell: (point) => month(point.month, "short") },
            {
              heading: "Basis",
              minor: true,
              cell: ({ source, partial }) => SOURCES[source] + (partial ? ", in part" : ""),
            },
            { heading: "Owned", figure: true, minor: true, cell: ({ assets }) => <Money value={assets} whole /> },
            {
              heading: "Owed",
              figure: true,
              minor: true,
              cell: ({ liabilities }) => <Money value={liabilities} whole />,
            },
            { heading: "Net worth", figure: true, cell: ({ net_worth }) => <Money value={net_worth} whole /> },
            {
              heading: "Like for like",
              figure: true,
              cell: ({ like_for_like_change: change }) => change !== null && <Money value={change} whole signed />,
            },
          ]}
        />
      </details>
    </>
  );
}
