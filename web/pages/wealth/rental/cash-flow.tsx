import type { PropertyFigure } from "../../../../functions/api-types.ts";
import { transactionsLink } from "../../../api/links.ts";
import { BarChart } from "../../../charts/bar-chart.tsx";
import { month } from "../../../format/dates.ts";
import { count } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import type { Tone } from "../../../ui/classes.ts";
import { Badge, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Callout } from "../../../ui/states.tsx";
import { type Column, Table } from "../../../ui/table.tsx";
import type { Section } from "./section.ts";

type Month = Section<"cashflow">["cashflow"]["months"][number];

const RENTS: Record<Month["rent_status"], [text: string, tone?: Tone]> = {
  received: ["Received", "good"],
  paid_early: ["Paid early", "good"],
  late_paid: ["Paid late", "warn"],
  partial: ["In part", "warn"],
  late: ["Late", "warn"],
  missing: ["Missing", "bad"],
  pending: ["Expected"],
  declared_vacancy: ["Vacant"],
  before_lease: ["Not let yet"],
  unknown: ["Not known"],
};

const SERIES = [
  { figure: "rent", name: "Rent", color: "var(--green)" },
  { figure: "instalment", name: "Loan", color: "var(--blue)" },
  { figure: "costs", name: "Costs", color: "var(--orange)" },
] satisfies { figure: PropertyFigure; name: string; color: string }[];

export function CashFlow({ property, cashflow, currency }: Section<"cashflow"> & { property: string }) {
  const { months, average, expected_rent, expected_rent_inferred } = cashflow;
  const owing = months.filter(({ rent_status }) => ["missing", "late", "partial"].includes(rent_status));
  // A month that no statement shows is unknown, which is not zero.
  const known = (line: Month, value: number) => (line.rent_status === "unknown" && value === 0 ? null : value);
  const column = (heading: string, key: "rent" | "instalment" | "costs" | "net", minor = true): Column<Month> => ({
    heading,
    figure: true,
    minor,
    cell: (line) => (
      <Money value={known(line, line[key])} currency={currency} behind={{ property, figure: key, month: line.month }} />
    ),
  });
  return (
    <Card>
      <Stats>
        <Stat label="Rent" note={expected_rent_inferred && "Going by the payments"}>
          <Money value={expected_rent} currency={currency} />
        </Stat>
        <Stat label="Left after loan and costs" note={average && `The mean of ${count(average.months, "month")}`}>
          <Money value={average?.net} currency={currency} signed />
        </Stat>
        <Stat label="What you put in" note="A month, on average">
          <Money value={average?.effort} currency={currency} />
        </Stat>
      </Stats>
      {owing.length > 0 && (
        <Callout tone="warn">
          The rent has not come in full for {owing.map((line) => month(line.month)).join(", ")}.
        </Callout>
      )}
      <BarChart
        label="Rent, loan and costs in each month"
        series={SERIES}
        groups={months.map((line) => ({
          title: month(line.month),
          tick: month(line.month, "tick"),
          values: SERIES.map(({ figure }) => known(line, line[figure])),
          links: SERIES.map(({ figure }) => transactionsLink({ property, figure, month: line.month })),
          faint: !line.complete,
        }))}
        currency={currency}
      />
      <details>
        <summary className="quiet">Month by month</summary>
        <Table
          label="The property's cash flow"
          lines={months.toReversed()}
          keyOf={(line) => line.month}
          columns={[
            { heading: "Month", cell: (line) => month(line.month, "short") },
            {
              heading: "The rent",
              cell: ({ rent_status }) => <Badge tone={RENTS[rent_status][1]}>{RENTS[rent_status][0]}</Badge>,
            },
            column("Received", "rent"),
            column("Loan", "instalment"),
            column("Costs", "costs"),
            column("Left", "net", false),
          ]}
        />
      </details>
    </Card>
  );
}
