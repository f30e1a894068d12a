import { Repeat } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { EmptyCard, ListCard } from "../../../ui/cards.tsx";
import { Badge } from "../../../ui/figures.tsx";
import { Movement } from "../../../ui/money.tsx";
import { NeedsData } from "../../../ui/needs-data.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { CategoryRow, withBadge } from "../../../ui/rows.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { useChoice } from "../../../ui/use-choice.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { TotalsCard } from "../totals-card.tsx";
import { aYear, type Series } from "../words.ts";
import { PriceChanges } from "./price-changes.tsx";
import { SeriesPanel } from "./series-panel.tsx";

const STATUSES = (["current", "ended", "dismissed"] as const).map(
  (each) => [each, t(`subscriptions.status.${each}`)] as const,
);

export function Recurring() {
  const [status, picker] = useChoice("status", t("subscriptions.which"), STATUSES, "current");
  const [item, setItem] = useParameter("item");
  const query = useTool("recurring", { status });
  return (
    <NeedsData promise={t("subscriptions.promise")}>
      <div className="inline">{picker}</div>
      <Loaded query={query} lines={8}>
        {(result) => (
          <>
            {result.count > 0 ? (
              <Lists result={result} open={setItem} isCurrent={status === "current"} />
            ) : (
              <EmptyCard icon={Repeat} title={t("subscriptions.empty")} hint={t(`subscriptions.empty.${status}`)} />
            )}
            <Notes warnings={result.warnings} />
          </>
        )}
      </Loaded>
      {item && <SeriesPanel key={item} id={item} onClose={() => setItem(undefined)} />}
    </NeedsData>
  );
}

type ListsProps = { result: ToolResult<"recurring">; open(id: string): void; isCurrent: boolean };

function Lists({ result: { totals, series }, open, isCurrent }: ListsProps) {
  const section = (title: string, kinds: Series["kind"][], lead?: string) => {
    const own = series.filter(({ kind }) => kinds.includes(kind));
    if (own.length === 0) return null;
    return (
      <ListCard title={title} lead={lead}>
        {own.map((each) => (
          <SeriesRow key={each.id} series={each} open={() => open(each.id)} />
        ))}
      </ListCard>
    );
  };
  return (
    <>
      {totals.map(({ currency, ...total }) => (
        <TotalsCard
          key={currency}
          currency={currency}
          lines={[
            [t("subscriptions.going_out"), total.monthly_spending, aYear(total.yearly_spending, currency)],
            [t("subscriptions.coming_in"), total.monthly_income, aYear(total.yearly_income, currency), "good"],
          ]}
        />
      ))}
      <div className="columns">
        <div className="stack">
          {section(t("subscriptions.bills"), ["bill", "loan"])}
          {section(t("subscriptions.transfers"), ["transfer", "card_payment"], t("subscriptions.transfers_lead"))}
        </div>
        <div className="stack">
          {section(t("spending.income"), ["salary", "other_income"])}
          {section(t("common.page.subscriptions"), ["subscription"])}
          {isCurrent && <PriceChanges open={open} />}
        </div>
      </div>
    </>
  );
}

function SeriesRow({ series, open }: { series: Series; open(): void }) {
  const { merchant, other_account, account, category, cadence, expected_amount, currency, range, next_date } = series;
  return (
    <CategoryRow
      category={category}
      title={withBadge(other_account ?? merchant, <Standing {...series} />)}
      open={open}
      detail={`${t(`subscriptions.cadence.${cadence}`)} · ${account}`}
      value={
        <>
          {range && "≈ "}
          <Movement value={expected_amount} currency={currency} />
        </>
      }
      valueDetail={
        next_date
          ? t("subscriptions.due", { date: day(next_date, "short") })
          : t("subscriptions.last_on", { date: day(series.last_date) })
      }
    />
  );
}

/** A badge for a series that is overdue, confirmed or uncertain. */
function Standing({ status, confidence, decision }: Series) {
  if (status === "overdue") return <Badge tone="warn">{t("plan.calendar.overdue")}</Badge>;
  if (decision === "confirmed") return <Badge tone="good">{t("subscriptions.is_confirmed")}</Badge>;
  return confidence === "low" && !decision && <Badge>{t("subscriptions.unsure")}</Badge>;
}
