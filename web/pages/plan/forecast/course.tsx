import type { ToolResult } from "../../../../functions/api-types.ts";
import { LineChart, type Point } from "../../../charts/line-chart.tsx";
import { day } from "../../../format/dates.ts";
import { money, number, percent } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Balance } from "../../../ui/money.tsx";
import { Table } from "../../../ui/table.tsx";

/** The forecast of the accounts in one currency. */
export type Total = ToolResult<"forecast">["other_currencies"][number];

/** A forecast's path, as a chart takes it. */
export function pointsOf(path: Total["path"]): Point[] {
  return path.map(({ balance, ...point }) => ({ ...point, value: balance }));
}

/** The forecast balance as figures and as a chart, with the band in which it is likely to lie. */
export function Course({ total, title }: { total: Total; title?: string }) {
  const { currency, end, minimum, booked_balance, path, band_basis } = total;
  if (!end || !minimum) return null;
  const about = (major: number) => money(major, currency, { whole: true });
  return (
    <Card title={title}>
      <Stats>
        <Stat label={t("plan.forecast.booked")} note={t("plan.forecast.booked_note")}>
          <Money value={booked_balance} currency={currency} />
        </Stat>
        <Stat label={t("plan.forecast.lowest_point")} note={t("plan.on_day", { date: day(minimum.date) })}>
          <Balance value={minimum.balance} currency={currency} whole />
        </Stat>
        <Stat
          label={t("plan.on_day", { date: day(end.date) })}
          note={t("plan.forecast.likely", { low: about(end.low), high: about(end.high) })}
        >
          <Balance value={end.balance} currency={currency} whole />
        </Stat>
      </Stats>
      <LineChart
        label={t("plan.forecast.chart", { amount: about(end.balance), date: day(end.date) })}
        lines={[{ name: t("plan.forecast.expected"), color: "var(--green)", points: pointsOf(path) }]}
        currency={currency}
        height={280}
        whole
      />
      <p className="quiet small">{t("plan.forecast.band", { basis: band_basis ?? "" })}</p>
    </Card>
  );
}

export function BackTest({ total: { back_test, currency } }: { total: Total }) {
  if (back_test.length === 0) return null;
  const share = (held: number | null) => (held === null ? t("plan.record.untested") : percent(held, { decimals: 0 }));
  const error = (value: number) => <Money value={value} currency={currency} whole />;
  return (
    <Card title={t("plan.record.title")} lead={t("plan.record.lead")}>
      <Table
        label={t("plan.record.table")}
        lines={back_test}
        keyOf={({ days }) => days}
        columns={[
          { heading: t("plan.record.ahead"), cell: ({ days }) => t("plan.days", { count: days }) },
          { heading: t("plan.record.trials"), figure: true, minor: true, cell: ({ trials }) => number(trials) },
          { heading: t("plan.record.error"), figure: true, cell: (line) => error(line.mean_error) },
          { heading: t("plan.record.unchanged"), figure: true, cell: (line) => error(line.mean_error_if_unchanged) },
          { heading: t("plan.record.held"), figure: true, cell: (line) => share(line.band_held_pct) },
        ]}
      />
    </Card>
  );
}
