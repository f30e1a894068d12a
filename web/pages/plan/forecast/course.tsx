import type { ToolResult } from "../../../../functions/api-types.ts";
import { LineChart, type Point } from "../../../charts/line-chart.tsx";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";

/** The forecast of the accounts in one currency. */
export type Total = ToolResult<"forecast">["other_currencies"][number];

/** A forecast's path, as a chart takes it. */
export function pointsOf(path: Total["path"]): Point[] {
  return path.map(({ balance, ...point }) => ({ ...point, value: balance }));
}

/** Where the cash is heading, with its band. */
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
          <Money value={minimum.balance} currency={currency} whole tone={minimum.balance < 0 ? "bad" : undefined} />
        </Stat>
        <Stat
          label={t("plan.on_day", { date: day(end.date) })}
          note={t("plan.forecast.likely", { low: about(end.low), high: about(end.high) })}
        >
          <Money value={end.balance} currency={currency} whole tone={end.balance < 0 ? "bad" : undefined} />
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
