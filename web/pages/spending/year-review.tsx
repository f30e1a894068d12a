import type { ToolResult } from "../../../functions/api-types.ts";
import { type TransactionFilters, transactionsLink } from "../../api/links.ts";
import { useTool } from "../../api/queries.ts";
import { money, percent } from "../../format/figures.ts";
import { categoryLabel, label } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { ListCard } from "../../ui/cards.tsx";
import { CategoryIcon } from "../../ui/category.tsx";
import { Money } from "../../ui/figures.tsx";
import { Row } from "../../ui/list.tsx";
import { Notes } from "../../ui/notes.tsx";
import { CategoryRow } from "../../ui/rows.tsx";
import { MonthsChart } from "./months-chart.tsx";
import { differenceOf, FlowStats, NothingKnown, OneOffs, ShortList } from "./parts.tsx";
import { PeriodStepper, Report } from "./report.tsx";
import { type Basis, type View, wholeYear } from "./view.ts";

type Summary = ToolResult<"year_review">["other_currencies"][number];
type Props = Basis & { summary: Summary; year: number };

/** A calendar year looked back on. */
export function YearReview(view: View) {
  const query = useTool("year_review", { year: Number(view.month.slice(0, 4)), ...view.scope });
  return (
    <Report query={query} controls={<PeriodStepper unit="year" {...view} />} behind={() => view.scope}>
      {(summary, basis, { year, warnings }) => {
        if (!summary.totals) return <NothingKnown of={String(year)} />;
        const props = { summary, year, ...basis, behind: { ...wholeYear(year), ...basis.behind } };
        return (
          <>
            <Card>
              <FlowStats flows={summary.totals} {...props} />
              <MonthsChart lines={summary.months} count={12} last={`${year}-12`} {...basis} />
              <Notes warnings={warnings} />
            </Card>
            <div className="columns">
              <Largest {...props} />
            </div>
            <div className="columns">
              <AgainstYearBefore {...props} />
              <div className="stack">
                <OneOffs oneOffs={summary.one_offs} {...props} />
                <Events {...props} />
              </div>
            </div>
          </>
        );
      }}
    </Report>
  );
}

function Largest({ summary, currency, behind }: Props) {
  if (summary.top_categories.length === 0) return null;
  const figures = ({ total, share_pct }: { total: number; share_pct: number | null }, filters: TransactionFilters) => ({
    detail: share_pct !== null && t("spending.year.share", { share: percent(share_pct) }),
    value: <Money value={total} currency={currency} />,
    open: transactionsLink({ ...behind, flow: "spending", ...filters }),
  });
  return (
    <>
      <ListCard title={t("spending.year.categories")}>
        {summary.top_categories.map(({ category, ...line }) => (
          <CategoryRow key={category} category={category} {...figures(line, { category })} />
        ))}
      </ListCard>
      <ListCard title={t("spending.merchants.title")}>
        {summary.top_merchants.map(({ merchant, ...line }) => (
          <Row key={merchant} title={merchant} {...figures(line, { merchant })} />
        ))}
      </ListCard>
    </>
  );
}

function AgainstYearBefore({ summary, year, currency }: Props) {
  const { income, spending, moves, months, months_before } = summary.against_year_before;
  if (!income || !spending) return null;
  const row = (title: string, { average, delta }: typeof income, category?: string) => (
    <Row
      key={category ?? title}
      icon={category && <CategoryIcon category={category} />}
      title={title}
      detail={t("spending.year.difference", { ...differenceOf(delta, currency), year: year - 1 })}
      value={<span className="figure">{money(average, currency, { whole: true })}</span>}
      valueDetail={t("spending.year.a_month")}
    />
  );
  return (
    <Card
      title={t("spending.year.against", { year: year - 1 })}
      lead={t("spending.year.basis", { months, before: months_before })}
    >
      <ShortList few={7}>
        {[
          row(t("spending.income"), income),
          row(t("spending.year.spending"), spending),
          ...moves.map((move) => row(categoryLabel(move.category), move, move.category)),
        ]}
      </ShortList>
    </Card>
  );
}

function Events({ summary: { events }, currency, behind }: Props) {
  if (events.length === 0) return null;
  return (
    <ListCard title={t("spending.year.events")}>
      {events.map(({ event, title, spent, count }) => (
        <Row
          key={event}
          title={title ?? label(event)}
          detail={t("spending.year.payments", { count })}
          value={<Money value={spent} currency={currency} />}
          open={transactionsLink({ ...behind, flow: "spending", event })}
        />
      ))}
    </ListCard>
  );
}
