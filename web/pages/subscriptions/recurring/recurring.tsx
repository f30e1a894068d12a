import { Repeat } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { CategoryIcon } from "../../../ui/category.tsx";
import { Segmented } from "../../../ui/fields.tsx";
import { Badge, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { NeedsData } from "../../../ui/needs-data.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { useParameter } from "../../../ui/use-parameter.ts";
import { CADENCES, type Series } from "../words.ts";
import { PriceChanges } from "./price-changes.tsx";
import { SeriesPanel } from "./series-panel.tsx";

const STATUSES = [
  ["current", "Current"],
  ["ended", "Ended"],
  ["dismissed", "Dismissed"],
] as const;

const EMPTY = {
  current: "It takes about three payments to see that one recurs.",
  ended: "A payment that stops coming moves here.",
  dismissed: "What you mark as not recurring waits here, in case you change your mind.",
};

export function Recurring() {
  const [asked, setStatus] = useParameter("status");
  const [item, setItem] = useParameter("item");
  const status = STATUSES.find(([each]) => each === asked)?.[0] ?? "current";
  const query = useTool("recurring", { status });
  return (
    <NeedsData promise="Your bills, subscriptions and pay are found in your statements.">
      <div className="inline">
        <Segmented label="Which to show" choices={STATUSES} value={status} onChange={setStatus} />
      </div>
      <Loaded query={query} lines={8}>
        {(result) => (
          <>
            {result.count > 0 ? (
              <Lists result={result} open={setItem} isCurrent={status === "current"} />
            ) : (
              <Card>
                <Empty icon={Repeat} title="Nothing here">
                  {EMPTY[status]}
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

function Lists({
  result: { totals, series },
  open,
  isCurrent,
}: {
  result: ToolResult<"recurring">;
  open(id: string): void;
  isCurrent: boolean;
}) {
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
        <Card key={currency}>
          <Stats>
            <Stat label="Going out, a month" note={`${money(total.yearly_spending, currency, { whole: true })} a year`}>
              <Money value={total.monthly_spending} currency={currency} />
            </Stat>
            <Stat label="Coming in, a month" note={`${money(total.yearly_income, currency, { whole: true })} a year`}>
              <Money value={total.monthly_income} currency={currency} tone="good" />
            </Stat>
          </Stats>
        </Card>
      ))}
      <div className="columns">
        <div className="stack">
          {section("Bills and loans", ["bill", "loan"])}
          {section("Transfers and card payments", ["transfer", "card_payment"], "These are in no total.")}
        </div>
        <div className="stack">
          {section("Income", ["salary", "other_income"])}
          {section("Subscriptions", ["subscription"])}
          {isCurrent && <PriceChanges open={open} />}
        </div>
      </div>
    </>
  );
}

function SeriesRow({ series, open }: { series: Series; open(): void }) {
  const {
    merchant,
    other_account,
    account,
    category,
    cadence,
    expected_amount,
    currency,
    range,
    next_date,
    last_date,
  } = series;
  return (
    <Row
      icon={<CategoryIcon category={category} />}
      title={
        <>
          {other_account ?? merchant} <Doubt {...series} />
        </>
      }
      open={open}
      detail={`${CADENCES[cadence]} · ${account}`}
      value={
        <>
          {range && "≈ "}
          <Money value={expected_amount} currency={currency} signed tone={expected_amount > 0 ? "good" : undefined} />
        </>
      }
      valueDetail={next_date ? `Due ${day(next_date, "short")}` : `Last on ${day(last_date)}`}
    />
  );
}

function Doubt({ status, confidence, decision }: Series) {
  if (status === "overdue") return <Badge tone="warn">Overdue</Badge>;
  if (decision === "confirmed") return <Badge tone="good">Confirmed</Badge>;
  return confidence === "low" && !decision && <Badge>Not sure</Badge>;
}
