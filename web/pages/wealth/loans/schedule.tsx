import { ChevronDown, ChevronRight } from "lucide-react";
import { useState } from "react";
import { useHousehold } from "../../../api/household.ts";
import { BarChart } from "../../../charts/bar-chart.tsx";
import { LineChart } from "../../../charts/line-chart.tsx";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { type Column, Table } from "../../../ui/table.tsx";
import type { Loan } from "../names.ts";

/** A year of the schedule, or one instalment of a year that is open. */
interface Line {
  year: number;
  date?: string;
  capital: number;
  interest: number;
  insurance: number;
  closing?: number;
  prepaid?: number;
}

/** The capital owed after each instalment. */
export function OwedChart({ loan: { schedule = [], currency } }: { loan: Loan }) {
  const { today } = useHousehold();
  const points = schedule.map(({ date, closing }) => ({ date, value: closing }));
  const paid = points.filter(({ date }) => date <= today);
  const lines = [
    { name: t("wealth.schedule.past"), color: "var(--blue)", points: paid },
    {
      name: t("wealth.schedule.future"),
      color: "var(--grey)",
      dashed: true,
      points: points.slice(Math.max(0, paid.length - 1)),
    },
  ];
  return (
    <LineChart
      label={t("wealth.schedule.owed_chart")}
      lines={lines.filter((line) => line.points.length > 1)}
      currency={currency}
      fromZero
    />
  );
}

export function Schedule({ loan: { by_year, schedule = [], currency } }: { loan: Loan }) {
  const [opened, setOpened] = useState<number[]>([]);
  const toggle = (year: number) =>
    setOpened(opened.includes(year) ? opened.filter((each) => each !== year) : [...opened, year]);
  const lines = by_year.flatMap((sums): Line[] => {
    const rows = schedule.filter(({ date }) => date.startsWith(String(sums.year)));
    const months = opened.includes(sums.year)
      ? rows.map((row) => ({ ...row, year: sums.year, capital: row.principal }))
      : [];
    return [{ ...sums, closing: rows.at(-1)?.closing }, ...months];
  });
  const when = ({ year, date, prepaid }: Line) =>
    date ? (
      <span className="quiet" style={{ paddingLeft: "2rem" }}>
        {prepaid
          ? t("wealth.schedule.prepaid", { date: day(date, "short"), amount: money(prepaid, currency) })
          : day(date, "short")}
      </span>
    ) : (
      <Button
        small
        kind="quiet"
        icon={opened.includes(year) ? ChevronDown : ChevronRight}
        aria-expanded={opened.includes(year)}
        onClick={() => toggle(year)}
      >
        {String(year)}
      </Button>
    );
  const column = (key: "capital" | "interest" | "insurance" | "closing", minor = false): Column<Line> => ({
    heading: t(`wealth.schedule.${key}`),
    figure: true,
    minor,
    cell: (line) => <span className={line.date && "quiet"}>{money(line[key] ?? 0, currency)}</span>,
  });
  return (
    <Card title={t("wealth.schedule.title")} lead={t("wealth.schedule.lead")}>
      <BarChart
        label={t("wealth.schedule.year_chart")}
        series={[
          { name: t("wealth.schedule.capital"), color: "var(--blue)" },
          { name: t("wealth.schedule.interest"), color: "var(--orange)" },
        ]}
        groups={by_year.map(({ year, capital, interest }) => ({
          title: String(year),
          tick: String(year),
          values: [capital, interest],
        }))}
        currency={currency}
      />
      <Table
        label={t("wealth.schedule.table")}
        lines={lines}
        keyOf={({ year, date }) => date ?? year}
        columns={[
          { heading: t("wealth.schedule.when"), cell: when },
          column("capital", true),
          column("interest"),
          ...(by_year.some(({ insurance }) => insurance > 0) ? [column("insurance", true)] : []),
          column("closing"),
        ]}
      />
    </Card>
  );
}
