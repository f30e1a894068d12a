import type { ToolResult } from "../../../../functions/api-types.ts";
import { LineChart } from "../../../charts/line-chart.tsx";
import { month } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Money } from "../../../ui/figures.tsx";
import { Remarks } from "../../../ui/remarks.tsx";
import { type Column, Table } from "../../../ui/table.tsx";
import { useNameOf } from "../names.ts";

type Point = NonNullable<ToolResult<"net_worth">["history"]>[number];

export function History({ history, currency }: { history: Point[]; currency: string }) {
  const nameOf = useNameOf();
  if (history.length < 2) return null;
  const points = history.map(({ date, net_worth }) => ({ date, value: net_worth }));
  const jumps = history.slice(1).filter(({ first_counted }) => first_counted.length > 0);
  const newcomers = jumps.map((point) =>
    t("wealth.history.newcomers", {
      names: point.first_counted.map(nameOf).join(", "),
      month: month(point.month, "short"),
    }),
  );
  const remarks = [
    history.some(({ source }) => source === "rebuilt") ? t("wealth.history.rebuilt") : "",
    jumps.length > 0 ? t("wealth.history.jumps", { newcomers: newcomers.join("; ") }) : "",
  ];
  const column = (key: "assets" | "liabilities" | "net_worth"): Column<Point> => ({
    heading: t(`wealth.worth.${key}`),
    figure: true,
    minor: key !== "net_worth",
    cell: (point) => <Money value={point[key]} whole />,
  });
  return (
    <>
      <LineChart
        label={t("wealth.history.chart")}
        lines={[{ name: t("wealth.worth.net_worth"), color: "var(--green)", points }]}
        currency={currency}
        height={240}
        whole
      />
      <Remarks sentences={remarks} />
      <details>
        <summary className="quiet">{t("wealth.by_month")}</summary>
        <Table
          label={t("wealth.history.table")}
          lines={history.toReversed()}
          keyOf={({ date }) => date}
          columns={[
            { heading: t("common.month"), cell: (point) => month(point.month, "short") },
            { heading: t("wealth.history.basis"), minor: true, cell: (point) => t("wealth.history.source", point) },
            column("assets"),
            column("liabilities"),
            column("net_worth"),
            {
              heading: t("wealth.worth.like_for_like"),
              figure: true,
              cell: ({ like_for_like_change: change }) => change !== null && <Money value={change} whole signed />,
            },
          ]}
        />
      </details>
    </>
  );
}
