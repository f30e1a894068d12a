import { Link } from "wouter";
import type { ToolResult } from "../../../functions/api-types.ts";
import { monthsEnding } from "../../../shared/base/dates/periods.ts";
import { queryOf, type TransactionFilters } from "../../api/links.ts";
import { useTool } from "../../api/queries.ts";
import { month as monthName } from "../../format/dates.ts";
import { money, percent } from "../../format/figures.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { Money } from "../../ui/figures.tsx";
import { Notes } from "../../ui/notes.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { useChoice } from "../../ui/use-choice.tsx";
import { MonthsChart } from "./months-chart.tsx";
import { FlowStats, NothingKnown } from "./parts.tsx";
import { Report } from "./report.tsx";
import type { Basis, Scope, View } from "./view.ts";

type Summary = ToolResult<"cashflow">["other_currencies"][number];
type Month = Summary["months"][number];
type Flow = "income" | "spending" | "net" | "saved";
type Flows = Pick<Month, Flow | "savings_rate_pct">;

const SPANS = [
  [6, t("plan.months", { count: 6 })] as const,
  ...[1, 2, 5].map((count) => [count * 12, t("plan.years", { count })] as const),
];

/** Income and spending month by month, up to the last month that has any. */
export function CashFlow({ scope, first, latest }: View) {
  const [span, picker] = useChoice("months", t("spending.cash.how_far"), SPANS, 12);
  const months = Math.max(1, monthsEnding(latest, span).filter((month) => month >= first).length);
  const query = useTool("cashflow", { months, end_month: latest, ...scope });
  return (
    <Report query={query} controls={picker} behind={() => scope}>
      {(summary, basis, { warnings }) =>
        summary.months.length === 0 ? (
          <NothingKnown />
        ) : (
          <>
            <Card>
              <Totals summary={summary} {...basis} />
              <MonthsChart lines={summary.months} count={months} last={latest} {...basis} />
              <Notes warnings={warnings} except={["period_not_over"]} />
            </Card>
            <Tables summary={summary} scope={scope} {...basis} />
          </>
        )
      }
    </Report>
  );
}

function completeMonths({ months }: Summary): TransactionFilters {
  return { month: months.flatMap(({ month, complete }) => (complete ? month : [])).join(",") };
}

function Totals({ summary, currency, behind }: Basis & { summary: Summary }) {
  const totals = summary.complete_months;
  if (!totals) return <p className="quiet">{t("spending.cash.no_totals")}</p>;
  const monthly = (average: number) => t("plan.a_month", { amount: money(average, currency, { whole: true }) });
  const notes = { income: monthly(totals.average_income), spending: monthly(totals.average_spending) };
  return (
    <>
      <FlowStats flows={totals} notes={notes} currency={currency} behind={{ ...behind, ...completeMonths(summary) }} />
      <p className="quiet small">
        {t("spending.cash.complete", { count: totals.count })}{" "}
        {totals.count < summary.months.length && t("spending.cash.pale")}
      </p>
    </>
  );
}

function Tables({ summary, scope, currency, behind }: Basis & { summary: Summary; scope: Scope }) {
  const byAccount =
    summary.complete_months?.by_account.filter((line) => line.income || line.spending || line.saved) ?? [];
  const whenComplete = { ...behind, ...completeMonths(summary) };
  const monthCell = ({ month, complete }: Month) => (
    <>
      <Link className="figure" href={`/spending?${queryOf({ month, ...scope })}`}>
        {monthName(month, "short")}
      </Link>
      {!complete && <div className="quiet small">{t("spending.cash.incomplete")}</div>}
    </>
  );
  return (
    <>
      <Card title={t("spending.cash.months")}>
        <Table
          label={t("spending.cash.months_table")}
          lines={summary.months.toReversed()}
          keyOf={({ month }) => month}
          columns={[
            { heading: t("common.month"), cell: monthCell },
            ...flowColumns(currency, ({ month }: Month) => ({ ...behind, month })),
          ]}
        />
      </Card>
      {byAccount.length > 1 && (
        <Card title={t("spending.cash.accounts")} lead={t("spending.cash.accounts_lead")}>
          <Table
            label={t("spending.cash.accounts_table")}
            lines={byAccount}
            keyOf={({ account }) => account}
            columns={[
              { heading: t("common.account"), cell: ({ account }) => account },
              ...flowColumns(currency, ({ account }: (typeof byAccount)[number]) => ({ ...whenComplete, account })),
            ]}
          />
        </Card>
      )}
    </>
  );
}

function flowColumns<Line extends Flows>(currency: string, behindOf: (line: Line) => TransactionFilters) {
  const column = (heading: string, field: Flow, flow: TransactionFilters["flow"]): Column<Line> => ({
    heading,
    figure: true,
    cell: (line: Line) => (
      <Money
        value={line[field]}
        currency={currency}
        tone={flow === "net" && line.net < 0 ? "bad" : undefined}
        behind={{ ...behindOf(line), flow }}
      />
    ),
  });
  const share = ({ savings_rate_pct: rate }: Line) =>
    rate === null ? t("spending.cash.no_income") : percent(rate, { decimals: 0 });
  return [
    column(t("spending.income"), "income", "income"),
    column(t("spending.spent"), "spending", "spending"),
    { ...column(t("spending.net"), "net", "net"), minor: true },
    { heading: t("spending.cash.rate"), figure: true, minor: true, cell: share },
    { ...column(t("spending.saved"), "saved", "saving"), minor: true },
  ];
}
