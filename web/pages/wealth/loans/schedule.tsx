import { ChevronDown, ChevronRight } from "lucide-react";
import { useState } from "react";
import { useHousehold } from "../../../api/household.ts";
import { BarChart } from "../../../charts/bar-chart.tsx";
import { LineChart } from "../../../charts/line-chart.tsx";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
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
    { name: "So far", color: "var(--blue)", points: paid },
    { name: "Still to come", color: "var(--grey)", dashed: true, points: points.slice(Math.max(0, paid.length - 1)) },
  ];
  return (
    <LineChart
      label="The capital owed, from the first instalment to the last"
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
        {day(date, "short")}
        {prepaid ? `, after ${money(prepaid, currency)} repaid early` : ""}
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
  const column = (
    heading: string,
    key: "capital" | "interest" | "insurance" | "closing",
    minor = false,
  ): Column<Line> => ({
    heading,
    figure: true,
    minor,
    cell: (line) => <span className={line.date && "quiet"}>{money(line[key] ?? 0, currency)}</span>,
  });
  return (
    <Card title="Schedule" lead="Open a year to see its instalments.">
      <BarChart
        label="Capital and interest paid in each year"
        series={[
          { name: "Capital", color: "var(--blue)" },
          { name: "Interest", color: "var(--orange)" },
        ]}
        groups={by_year.map(({ year, capital, interest }) => ({
          title: String(year),
          tick: String(year),
          values: [capital, interest],
        }))}
        currency={currency}
      />
      <Table
        label="The schedule"
        lines={lines}
        keyOf={({ year, date }) => date ?? year}
        columns={[
          { heading: "When", cell: when },
          column("Capital", "capital", true),
          column("Interest", "interest"),
          ...(by_year.some(({ insurance }) => insurance > 0) ? [column("Insurance", "insurance", true)] : []),
          column("Still owed", "closing"),
        ]}
      />
    </Card>
  );
}
