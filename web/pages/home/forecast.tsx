import { ChartSpline } from "lucide-react";
import { useState } from "react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useTool } from "../../api/queries.ts";
import { LineChart } from "../../charts/line-chart.tsx";
import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { Card, MoreLink } from "../../ui/card.tsx";
import { Segmented } from "../../ui/fields.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { Balance, MoneyStat } from "../../ui/money.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { pointsOf } from "../plan/forecast/course.tsx";

const SPANS = [30, 90].map((count) => [count, t("plan.days", { count })] as const);

export function ForecastCard() {
  const [days, setDays] = useState<number>(30);
  const query = useTool("forecast", { days });
  const actions = query.data?.status === "ok" && (
    <>
      <Segmented label={t("plan.how_far")} choices={SPANS} value={days} onChange={setDays} />
      <MoreLink to="/plan/forecast">{t("home.forecast.details")}</MoreLink>
    </>
  );
  return (
    <Card title={t("plan.tab.forecast")} lead={t("home.forecast.lead")} actions={actions}>
      <Loaded query={query} lines={6}>
        {(result) => <Course result={result} />}
      </Loaded>
    </Card>
  );
}

function Course({ result: { currency, end, minimum, path, booked_balance } }: { result: ToolResult<"forecast"> }) {
  if (!end || !minimum) {
    return (
      <Empty icon={ChartSpline} title={t("home.forecast.none")}>
        {t("home.forecast.none_hint")}
      </Empty>
    );
  }
  const about = (value: number) => money(value, currency, { whole: true });
  return (
    <>
      <Stats>
        <MoneyStat size="small" label={t("home.forecast.booked")} value={booked_balance} currency={currency} whole />
        <Stat size="small" label={t("home.forecast.lowest", { date: day(minimum.date, "short") })}>
          <Balance value={minimum.balance} currency={currency} whole />
        </Stat>
        <Stat
          size="small"
          label={t("plan.on_day", { date: day(end.date, "short") })}
          note={t("plan.forecast.likely", { low: about(end.low), high: about(end.high) })}
        >
          <Money value={end.balance} currency={currency} whole />
        </Stat>
      </Stats>
      <LineChart
        label={t("home.forecast.chart", { amount: about(end.balance), date: day(end.date) })}
        lines={[{ name: t("plan.forecast.expected"), color: "var(--green)", points: pointsOf(path) }]}
        currency={currency}
        height={170}
        whole
      />
    </>
  );
}
