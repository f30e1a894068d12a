import { ChartSpline } from "lucide-react";
import { useState } from "react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useTool } from "../../api/queries.ts";
import { LineChart } from "../../charts/line-chart.tsx";
import { day } from "../../format/dates.ts";
import { money } from "../../format/figures.ts";
import { Card, MoreLink } from "../../ui/card.tsx";
import { Segmented } from "../../ui/fields.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";

const SPANS = [
  [30, "30 days"],
  [90, "90 days"],
] as const;

export function ForecastCard() {
  const [days, setDays] = useState<number>(30);
  const query = useTool("forecast", { days });
  const actions = query.data?.status === "ok" && (
    <>
      <Segmented label="How far ahead" choices={SPANS} value={days} onChange={setDays} />
      <MoreLink to="/plan/forecast">Details</MoreLink>
    </>
  );
  return (
    <Card title="Forecast" lead="All your cash, savings included" actions={actions}>
      <Loaded query={query} lines={6}>
        {(result) => <Course result={result} />}
      </Loaded>
    </Card>
  );
}

function Course({ result: { currency, end, minimum, path, booked_balance } }: { result: ToolResult<"forecast"> }) {
  if (!end || !minimum) {
    return (
      <Empty icon={ChartSpline} title="No forecast yet">
        It needs an account with a known balance and four weeks of recent statements.
      </Empty>
    );
  }
  const about = (value: number) => money(value, currency, { whole: true });
  const points = path.map(({ balance, ...point }) => ({ ...point, value: balance }));
  return (
    <>
      <Stats>
        <Stat size="small" label="Latest balances">
          <Money value={booked_balance} currency={currency} whole />
        </Stat>
        <Stat size="small" label={`Lowest, ${day(minimum.date, "short")}`}>
          <Money value={minimum.balance} currency={currency} whole tone={minimum.balance < 0 ? "bad" : undefined} />
        </Stat>
        <Stat
          size="small"
          label={`On ${day(end.date, "short")}`}
          note={`Likely ${about(end.low)} to ${about(end.high)}`}
        >
          <Money value={end.balance} currency={currency} whole />
        </Stat>
      </Stats>
      <LineChart
        label={`Your cash is expected to be ${about(end.balance)} on ${day(end.date)}.`}
        lines={[{ name: "Expected", color: "var(--green)", points }]}
        currency={currency}
        height={170}
        whole
      />
    </>
  );
}
