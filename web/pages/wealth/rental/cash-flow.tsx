import type { PropertyFigure } from "../../../../functions/api-types.ts";
import { transactionsLink } from "../../../api/links.ts";
import { BarChart } from "../../../charts/bar-chart.tsx";
import { days, month } from "../../../format/dates.ts";
import { percent } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import type { Tone } from "../../../ui/classes.ts";
import { Badge, Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Callout } from "../../../ui/states.tsx";
import { type Column, Table } from "../../../ui/table.tsx";
import type { Section } from "./section.ts";

type Month = Section<"cashflow">["cashflow"]["months"][number];

const TONES: Partial<Record<Month["rent_status"], Tone>> = {
  received: "good",
  paid_early: "good",
  late_paid: "warn",
  partial: "warn",
  late: "warn",
  missing: "bad",
};

const SERIES = [
  { figure: "rent", name: t("wealth.rent"), color: "var(--green)" },
  { figure: "instalment", name: t("wealth.loan"), color: "var(--blue)" },
  { figure: "costs", name: t("wealth.costs"), color: "var(--orange)" },
] satisfies { figure: PropertyFigure; name: string; color: string }[];

const PAYMENTS = ["rent", "charges", "fees", "tax", "insurance", "works", "other"] as const;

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
        <Stat label={t("wealth.rent")} note={expected_rent_inferred && t("wealth.flow.inferred")}>
          <Money value={expected_rent} currency={currency} />
        </Stat>
        <Stat label={t("wealth.flow.net")} note={average && t("wealth.flow.mean", average)}>
          <Money value={average?.net} currency={currency} signed />
        </Stat>
        <Stat label={t("wealth.flow.effort")} note={t("wealth.flow.average")}>
          <Money value={average?.effort} currency={currency} />
        </Stat>
      </Stats>
      {owing.length > 0 && (
        <Callout tone="warn">
          {t("wealth.flow.owing", { months: owing.map((line) => month(line.month)).join(", ") })}
        </Callout>
      )}
      <BarChart
        label={t("wealth.flow.chart")}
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
        <summary className="quiet">{t("wealth.by_month")}</summary>
        <Table
          label={t("wealth.flow.table")}
          lines={months.toReversed()}
          keyOf={(line) => line.month}
          columns={[
            { heading: t("common.month"), cell: (line) => month(line.month, "short") },
            {
              heading: t("wealth.flow.rent"),
              cell: ({ rent_status }) => <Badge tone={TONES[rent_status]}>{t(`wealth.rent.${rent_status}`)}</Badge>,
            },
            column(t("wealth.rent.received"), "rent"),
            column(t("wealth.loan"), "instalment"),
            column(t("wealth.costs"), "costs"),
            column(t("wealth.flow.left"), "net", false),
          ]}
        />
      </details>
    </Card>
  );
}

export function YearResult({ property, pnl, currency }: Section<"pnl"> & { property: string }) {
  const { period, complete, gross_yield_pct: gross } = pnl;
  const behind = (figure: PropertyFigure) => ({ property, figure, date_from: period.from, date_to: period.to });
  if (!complete && pnl.rent === 0 && pnl.net === 0) {
    return (
      <Card title={t("wealth.year.title")}>
        <p className="quiet">{t("wealth.year.unseen")}</p>
      </Card>
    );
  }
  return (
    <Card title={t("wealth.year.title")} lead={t("wealth.year.days", { days: days(period.from, period.to), complete })}>
      <Amounts
        currency={currency}
        lines={[
          ...PAYMENTS.map((figure) => [t(`wealth.year.${figure}`), pnl[figure], behind(figure)] as const),
          [t("wealth.year.interest"), pnl.interest],
          [t("wealth.year.borrower_insurance"), pnl.borrower_insurance],
        ]}
        total={[t("wealth.year.result"), pnl.economic_result]}
      />
      <Amounts
        currency={currency}
        lines={[[t("wealth.year.repaid"), pnl.principal_repaid]]}
        total={[t("wealth.year.cash"), pnl.net, behind("net")]}
      />
      {gross !== null && <Facts lines={[[t("wealth.year.yield", pnl), percent(gross)]]} />}
    </Card>
  );
}
