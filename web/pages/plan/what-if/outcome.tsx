import type { ReactNode } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { type Line, LineChart } from "../../../charts/line-chart.tsx";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Balance } from "../../../ui/money.tsx";
import { Callout } from "../../../ui/states.tsx";
import { Table } from "../../../ui/table.tsx";
import { pointsOf } from "../forecast/course.tsx";
import { moreOrLess } from "./effects.ts";

type Result = ToolResult<"what_if">;
type Run = NonNullable<Result["baseline"]>;

/** The forecast with and without the changes: in words, as two lines, and figure by figure. */
export function Outcome({ result }: { result: Result }) {
  const { baseline, scenario, currency, changes, accounts, end_difference, yearly_impact } = result;
  if (!baseline || !scenario) return null;
  const isChanged = changes.length > 0;
  const date = day(scenario.end.date);
  const headline = end_difference
    ? t("plan.outcome.difference", { difference: moreOrLess(end_difference, currency, true), date })
    : t("plan.outcome.same", { date });
  const yearly = yearly_impact
    ? t("plan.outcome.yearly", { difference: moreOrLess(yearly_impact, currency, true) })
    : undefined;
  const lines = linesOf(baseline, scenario, isChanged);
  return (
    <Card title={isChanged ? headline : t("plan.outcome.unchanged")} lead={yearly}>
      {isChanged && <NewShortfalls {...{ baseline, scenario, currency }} />}
      <LineChart label={t("plan.outcome.chart")} lines={lines} currency={currency} height={280} whole />
      {isChanged && <Figures {...{ baseline, scenario, currency }} />}
      <p className="quiet small">{t("plan.outcome.accounts", { accounts })}</p>
    </Card>
  );
}

function linesOf(baseline: Run, scenario: Run, isChanged: boolean): Line[] {
  const [name, points] = [t("plan.outcome.baseline"), pointsOf(baseline.path ?? [])];
  if (!isChanged) return [{ name, color: "var(--green)", points }];
  return [
    { name, color: "var(--grey)", dashed: true, points: points.map(({ date, value }) => ({ date, value })) },
    { name: t("plan.tab.what_if"), color: "var(--green)", points: pointsOf(scenario.path ?? []) },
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
          {t("plan.outcome.short", { account, date: day(date), amount: money(lowest, currency, { whole: true }) })}
        </Callout>
      ))}
      {without(baseline, scenario).map(({ account }) => (
        <Callout key={account} tone="good">
          {t("plan.outcome.mended", { account })}
        </Callout>
      ))}
    </>
  );
}

function Figures({ baseline, scenario, currency }: Pair) {
  const about = (value: number | null) => <Balance value={value} currency={currency} whole />;
  const when = (date?: string | null) => (date ? day(date, "short") : t("common.no"));
  const short = new Set([...baseline.shortfalls, ...scenario.shortfalls].map(({ account }) => account));
  const figures: { name: string; of(run: Run): ReactNode }[] = [
    { name: t("plan.outcome.balance", { date: day(baseline.end.date, "short") }), of: ({ end }) => about(end.balance) },
    { name: t("plan.outcome.lowest"), of: ({ minimum }) => about(minimum.balance) },
    { name: t("plan.outcome.left_over"), of: ({ monthly_savings }) => about(monthly_savings) },
    { name: t("plan.outcome.at_risk"), of: (run) => when(run.first_at_risk_date) },
    ...[...short].map((name) => ({
      name: t("plan.outcome.below_zero", { account: name }),
      of: ({ shortfalls }: Run) => when(shortfalls.find(({ account }) => account === name)?.date),
    })),
  ];
  return (
    <Table
      label={t("plan.outcome.table")}
      lines={figures}
      keyOf={({ name }) => name}
      columns={[
        { heading: t("plan.outcome.figure"), cell: ({ name }) => name },
        { heading: t("plan.outcome.baseline"), figure: true, cell: ({ of }) => of(baseline) },
        { heading: t("plan.tab.what_if"), figure: true, cell: ({ of }) => of(scenario) },
      ]}
    />
  );
}
