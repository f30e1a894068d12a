import { monthsEnding } from "../../../shared/base/dates/periods.ts";
import { transactionsLink } from "../../api/links.ts";
import { BarChart } from "../../charts/bar-chart.tsx";
import { month as monthName } from "../../format/dates.ts";
import { t } from "../../messages/text.ts";
import type { Basis } from "./view.ts";

interface Props extends Basis {
  lines: { month: string; complete: boolean; income: number; spending: number }[];
  /** How many months to draw, and the last of them. One with no line is a gap. */
  count: number;
  last: string;
}

const SERIES = [
  { name: t("spending.income"), color: "var(--green)" },
  { name: t("spending.spent"), color: "var(--orange)" },
];

/** Income and spending side by side, month by month. */
export function MonthsChart({ lines, count, last, currency, behind }: Props) {
  const groups = monthsEnding(last, count).map((month) => {
    const line = lines.find((each) => each.month === month);
    return {
      title: monthName(month),
      tick: count > 12 ? `${monthName(month, "tick")} ’${month.slice(2, 4)}` : monthName(month, "tick"),
      values: [line?.income ?? null, line?.spending ?? null],
      links: (["income", "spending"] as const).map((flow) => transactionsLink({ ...behind, month, flow })),
      faint: !line?.complete,
    };
  });
  return <BarChart label={t("spending.chart")} series={SERIES} groups={groups} currency={currency} height={240} />;
}
