import type { ReactNode } from "react";
import type { ActionResult, ToolResult } from "../../../../functions/api-types.ts";
import { type Line, LineChart } from "../../../charts/line-chart.tsx";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Money } from "../../../ui/figures.tsx";
import { Callout } from "../../../ui/states.tsx";
import { Table } from "../../../ui/table.tsx";
import { moreOrLess } from "./effects.ts";

type Result = ToolResult<"what_if">;
type Run = NonNullable<Result["baseline"]>;
type Paths = ActionResult<"read_daily_cash">["paths"];

/** The forecast with and without the changes: in words, as two lines, and figure by figure. */
export function Outcome({ result, paths }: { result: Result; paths?: Paths }) {
  const { baseline, scenario, currency, changes, accounts, end_difference, yearly_impact } = result;
  if (!baseline || !scenario) return null;
  const isChanged = changes.length > 0;
  const until = day(scenario.end.date);
  const headline = end_difference
    ? `About ${moreOrLess(end_difference, currency, true)} on ${until}`
    : `No difference by ${until}`;
  const yearly = yearly_impact
    ? `Over a year, these changes leave you ${moreOrLess(yearly_impact, currency, true)}.`
    : undefined;
  return (
    <Card title={isChanged ? headline : "As things stand"} lead={yearly}>
      {isChanged && <NewShortfalls {...{ baseline, scenario, currency }} />}
      {paths && (
        <LineChart
          label="Expected cash as things stand, and with the changes"
          lines={linesOf(paths, isChanged)}
          currency={currency}
          height={280}
          whole
        />
      )}
      {isChanged && <Figures {...{ baseline, scenario, currency }} />}
      <p className="quiet small">These balances add up {new Intl.ListFormat("en-GB").format(accounts)}.</p>
    </Card>
  );
}

function linesOf({ baseline, scenario }: NonNullable<Paths>, isChanged: boolean): Line[] {
  if (!isChanged) return [{ name: "As it is", color: "var(--green)", points: baseline }];
  return [
    {
      name: "As it is",
      color: "var(--grey)",
      dashed: true,
      points: baseline.map(({ date, value }) => ({ date, value })),
    },
    { name: "What if", color: "var(--green)", points: scenario },
  ];
}

interface Pair {
  baseline: Run;
  scenario: Run;
  currency: string;
}

function NewShortfalls({ baseline, scenario, currency }: Pair) {
  const without = ({ shortfalls }: Run, other: Run) =>
    shortfalls.filter(({ account }) => !other.shortfalls.some((each) => each.account === account));
  return (
    <>
      {without(scenario, baseline).map(({ account, date, lowest }) => (
        <Callout key={account} tone="bad">
          {account} would go below zero on {day(date)}, down to about {money(lowest, currency, { whole: true })}.
        </Callout>
      ))}
      {without(baseline, scenario).map(({ account }) => (
        <Callout key={account} tone="good">
          {account} would no longer go below zero.
        </Callout>
      ))}
    </>
  );
}

function Figures({ baseline, scenario, currency }: Pair) {
  const about = (value: number | null) => (
    <Money value={value} currency={currency} whole tone={(value ?? 0) < 0 ? "bad" : undefined} />
  );
  const when = (date?: string | null) => (date ? day(date, "short") : "No");
  const short = new Set([...baseline.shortfalls, ...scenario.shortfalls].map(({ account }) => account));
  const figures: { name: string; of(run: Run): ReactNode }[] = [
    { name: `Balance on ${day(baseline.end.date, "short")}`, of: ({ end }) => about(end.balance) },
    { name: "Lowest balance", of: ({ minimum }) => about(minimum.balance) },
    { name: "Left over each month", of: ({ monthly_savings }) => about(monthly_savings) },
    { name: "Total at risk of going below zero", of: (run) => when(run.first_at_risk_date) },
    ...[...short].map((name) => ({
      name: `${name} below zero`,
      of: ({ shortfalls }: Run) => when(shortfalls.find(({ account }) => account === name)?.date),
    })),
  ];
  return (
    <Table
      label="The two forecasts compared"
      lines={figures}
      keyOf={({ name }) => name}
      columns={[
        { heading: "Figure", cell: ({ name }) => name },
        { heading: "As it is", figure: true, cell: ({ of }) => of(baseline) },
        { heading: "What if", figure: true, cell: ({ of }) => of(scenario) },
      ]}
    />
  );
}
