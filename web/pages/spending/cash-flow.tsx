import { Link } from "wouter";
import type { ToolResult } from "../../../functions/api-types.ts";
import { monthsEnding } from "../../../shared/base/dates/periods.ts";
import { queryOf, type TransactionFilters } from "../../api/links.ts";
import { useTool } from "../../api/queries.ts";
import { month as monthName } from "../../format/dates.ts";
import { count, money, percent } from "../../format/figures.ts";
import { Card } from "../../ui/card.tsx";
import { Segmented } from "../../ui/fields.tsx";
import { Money } from "../../ui/figures.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Loaded } from "../../ui/states.tsx";
import { type Column, Table } from "../../ui/table.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import { InCurrency } from "./in-currency.tsx";
import { MonthsChart } from "./months-chart.tsx";
import { FlowStats, NothingKnown } from "./parts.tsx";
import type { Basis, Scope, View } from "./view.ts";

type Summary = ToolResult<"cashflow">["other_currencies"][number];
type Flows = Pick<Summary["months"][number], "income" | "spending" | "net" | "saved" | "savings_rate_pct">;

const SPANS = [
  [6, "6 months"],
  [12, "1 year"],
  [24, "2 years"],
  [60, "5 years"],
] as const;

/** Income and spending month by month, up to the last month that has any. */
export function CashFlow({ scope, first, latest }: View) {
  const [asked, setSpan] = useParameter("months");
  const span = SPANS.find(([months]) => String(months) === asked)?.[0] ?? 12;
  const months = Math.max(1, monthsEnding(latest, span).filter((month) => month >= first).length);
  const query = useTool("cashflow", { months, end_month: latest, ...scope });
  return (
    <div className="stack" aria-busy={query.isPlaceholderData}>
      <Segmented label="How far back" choices={SPANS} value={span} onChange={(next) => setSpan(String(next))} />
      <Loaded query={query} lines={8}>
        {(result) => (
          <InCurrency<Summary> summaries={[result, ...result.other_currencies]} behind={scope}>
            {(summary, basis) =>
              summary.months.length === 0 ? (
                <NothingKnown of="these months" />
              ) : (
                <>
                  <Card>
                    <Totals summary={summary} {...basis} />
                    <MonthsChart lines={summary.months} count={months} last={latest} {...basis} />
                    <Notes warnings={result.warnings} except={["period_not_over"]} />
                  </Card>
                  <Tables summary={summary} scope={scope} {...basis} />
                </>
              )
            }
          </InCurrency>
        )}
      </Loaded>
    </div>
  );
}

function completeMonths({ months }: Summary): TransactionFilters {
  return { month: months.flatMap(({ month, complete }) => (complete ? month : [])).join(",") };
}

function Totals({ summary, currency, behind }: Basis & { summary: Summary }) {
  const totals = summary.complete_months;
  if (!totals) return <p className="quiet">Totals need a month that is over, with a statement of every account.</p>;
  const monthly = (average: number) => `${money(average, currency, { whole: true })} a month`;
  const notes = { income: monthly(totals.average_income), spending: monthly(totals.average_spending) };
  return (
    <>
      <FlowStats flows={totals} notes={notes} currency={currency} behind={{ ...behind, ...completeMonths(summary) }} />
      <p className="quiet small">
        Over {count(totals.count, "complete month")}.{" "}
        {totals.count < summary.months.length && "A pale month is not over, or lacks a statement, and is left out."}
      </p>
    </>
  );
}

function Tables({ summary, scope, currency, behind }: Basis & { summary: Summary; scope: Scope }) {
  const byAccount =
    summary.complete_months?.by_account.filter((line) => line.income || line.spending || line.saved) ?? [];
  const monthCell = ({ month, complete }: Summary["months"][number]) => (
    <>
      <Link className="figure" href={`/spending?${queryOf({ month, ...scope })}`}>
        {monthName(month, "short")}
      </Link>
      {!complete && <div className="quiet small">Incomplete</div>}
    </>
  );
  return (
    <>
      <Card title="By month">
        <Table
          label="Cash flow by month"
          lines={summary.months.toReversed()}
          keyOf={({ month }) => month}
          columns={[
            { heading: "Month", cell: monthCell },
            ...flowColumns(currency, ({ month }: Summary["months"][number]) => ({ ...behind, month })),
          ]}
        />
      </Card>
      {byAccount.length > 1 && (
        <Card title="By account" lead="The complete months together.">
          <Table
            label="Cash flow by account"
            lines={byAccount}
            keyOf={({ account }) => account}
            columns={[
              { heading: "Account", cell: ({ account }) => account },
              ...flowColumns(currency, ({ account }: (typeof byAccount)[number]) => ({
                ...behind,
                ...completeMonths(summary),
                account,
              })),
            ]}
          />
        </Card>
      )}
    </>
  );
}

function flowColumns<Line extends Flows>(
  currency: string,
  behindOf: (line: Line) => TransactionFilters,
): Column<Line>[] {
  const column = (
    heading: string,
    field: Exclude<keyof Flows, "savings_rate_pct">,
    flow: TransactionFilters["flow"],
  ) => ({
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
  const share = ({ savings_rate_pct: rate }: Line) => (rate === null ? "No income" : percent(rate, { decimals: 0 }));
  return [
    column("Income", "income", "income"),
    column("Spent", "spending", "spending"),
    { ...column("Left over", "net", "net"), minor: true },
    { heading: "Of income", figure: true, minor: true, cell: share },
    { ...column("Put aside", "saved", "saving"), minor: true },
  ];
}
