import { Repeat } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { CategoryIcon } from "../../../ui/category.tsx";
import { Segmented } from "../../../ui/fields.tsx";
import { Badge, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { NeedsData } from "../../../ui/needs-data.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { TotalsCard } from "../parts.tsx";
import { aYear, type Series } from "../words.ts";
import { PriceChanges } from "./price-changes.tsx";
import { SeriesPanel } from "./series-panel.tsx";

const STATUSES = (["current", "ended", "dismissed"] as const).map(
  (each) => [each, t(`subscriptions.status.${each}`)] as const,
);

export function Recurring() {
  const [asked, setStatus] = useParameter("status");
  const [item, setItem] = useParameter("item");
  const status = STATUSES.find(([each]) => each === asked)?.[0] ?? "current";
  const query = useTool("recurring", { status });
  return (
    <NeedsData promise={t("subscriptions.promise")}>
      <div className="inline">
        <Segmented label={t("subscriptions.which")} choices={STATUSES} value={status} onChange={setStatus} />
      </div>
      <Loaded query={query} lines={8}>
        {(result) => (
          <>
            {result.count > 0 ? (
              <Lists result={result} open={setItem} isCurrent={status === "current"} />
            ) : (
              <Card>
                <Empty icon={Repeat} title={t("subscriptions.empty")}>
                  {t(`subscriptions.empty.${status}`)}
                </Empty>
              </Card>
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
      <Card title={title} lead={lead}>
        <List>
          {own.map((each) => (
            <SeriesRow key={each.id} series={each} open={() => open(each.id)} />
          ))}
        </List>
      </Card>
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
          {section(t("subscriptions.income"), ["salary", "other_income"])}
          {section(t("subscriptions.title"), ["subscription"])}
          {isCurrent && <PriceChanges open={open} />}
        </div>
      </div>
    </>
  );
}

function SeriesRow({ series, open }: { series: Series; open(): void }) {
  const { merchant, other_account, account, category, cadence, expected_amount, currency, range, next_date } = series;
  return (
    <Row
      icon={<CategoryIcon category={category} />}
      title={
        <>
          {other_account ?? merchant} <Doubt {...series} />
        </>
      }
      open={open}
      detail={`${t(`subscriptions.cadence.${cadence}`)} · ${account}`}
      value={
        <>
          {range && "≈ "}
          <Money value={expected_amount} currency={currency} signed tone={expected_amount > 0 ? "good" : undefined} />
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

function Doubt({ status, confidence, decision }: Series) {
  if (status === "overdue") return <Badge tone="warn">{t("subscriptions.overdue")}</Badge>;
  if (decision === "confirmed") return <Badge tone="good">{t("subscriptions.is_confirmed")}</Badge>;
  return confidence === "low" && !decision && <Badge>{t("subscriptions.unsure")}</Badge>;
}
