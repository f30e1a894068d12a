import type { ToolResult } from "../../../../functions/api-types.ts";
import { LineChart, type Point } from "../../../charts/line-chart.tsx";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Money, Stat, Stats } from "../../../ui/figures.tsx";

/** The forecast of the accounts in one currency. */
export type Total = ToolResult<"forecast">["other_currencies"][number];

/** Where the cash is heading, with its band. */
export function Course({ total, daily, title }: { total: Total; daily?: Point[]; title?: string }) {
  const { currency, end, minimum, booked_balance, path, band_basis } = total;
  if (!end || !minimum) return null;
  const about = (major: number) => money(major, currency, { whole: true });
  const points = daily ?? path.map(({ balance, ...point }) => ({ ...point, value: balance }));
  return (
    <Card title={title}>
      <Stats>
        <Stat label="In the bank" note="The latest booked balances">
          <Money value={booked_balance} currency={currency} />
        </Stat>
        <Stat label="Lowest point" note={`On ${day(minimum.date)}`}>
          <Money value={minimum.balance} currency={currency} whole tone={minimum.balance < 0 ? "bad" : undefined} />
        </Stat>
        <Stat label={`On ${day(end.date)}`} note={`Likely ${about(end.low)} to ${about(end.high)}`}>
          <Money value={end.balance} currency={currency} whole tone={end.balance < 0 ? "bad" : undefined} />
        </Stat>
      </Stats>
      <LineChart
        label={`Expected cash, reaching about ${about(end.balance)} on ${day(end.date)}`}
        lines={[{ name: "Expected", color: "var(--green)", points }]}
        currency={currency}
        height={280}
        whole
      />
      <p className="quiet small">
        The band should hold eight outcomes in ten.{" "}
        {band_basis === "past_errors"
          ? "It comes from how far off this method has been on your own past."
          : "It comes from how much your daily spending varies."}
      </p>
    </Card>
  );
}
