import type { ActionResult } from "../../../functions/api-types.ts";
import { type TransactionFilters, transactionsLink } from "../../api/links.ts";
import { useRead } from "../../api/queries.ts";
import { type FlowBand, FlowChart } from "../../charts/flow-chart.tsx";
import { month as monthName } from "../../format/dates.ts";
import { categoryLabel } from "../../format/labels.ts";
import { Card } from "../../ui/card.tsx";
import { colorOf } from "../../ui/category.tsx";
import { Segmented } from "../../ui/fields.tsx";
import { Notes } from "../../ui/notes.tsx";
import { Loaded } from "../../ui/states.tsx";
import { useParameter } from "../../ui/use-parameter.ts";
import { InCurrency } from "./in-currency.tsx";
import { FlowStats } from "./parts.tsx";
import { PeriodStepper } from "./period-stepper.tsx";
import { type View, wholeYear } from "./view.ts";

type Band = ActionResult<"read_money_flow">["summaries"][number]["uses"][number];

const UNITS = [
  ["month", "Month"],
  ["year", "Year"],
] as const;

const LEVELS = [
  ["group", "Groups"],
  ["category", "Categories"],
] as const;

/** A month's or a year's income, flowing to what it paid for. */
export function MoneyFlow(view: View) {
  const [askedUnit, setUnit] = useParameter("span");
  const [askedLevel, setLevel] = useParameter("level");
  const [unit, level] = [
    askedUnit === "year" ? "year" : "month",
    askedLevel === "category" ? "category" : "group",
  ] as const;
  const period = unit === "year" ? { month: `${view.month.slice(0, 4)}-12`, months: 12 } : { month: view.month };
  const query = useRead("read_money_flow", { ...period, level, ...view.scope });
  const levels = <Segmented label="Detail" choices={LEVELS} value={level} onChange={setLevel} />;
  return (
    <div className="stack" aria-busy={query.isPlaceholderData}>
      <div className="inline apart">
        <PeriodStepper unit={unit} {...view} />
        <Segmented label="Period" choices={UNITS} value={unit} onChange={setUnit} />
      </div>
      <Loaded query={query} lines={8}>
        {({ month, months, summaries, warnings }) => (
          <InCurrency
            summaries={summaries}
            behind={{ ...(months === 1 ? { month } : wholeYear(month.slice(0, 4))), ...view.scope }}
          >
            {(summary, basis) => {
              const name = months === 1 ? monthName(month) : month.slice(0, 4);
              if (summary.uses.length === 0) {
                return (
                  <Card>
                    <p className="quiet">No income or spending is known for {name}.</p>
                    <Notes warnings={warnings} />
                  </Card>
                );
              }
              return (
                <>
                  <Card>
                    <FlowStats flows={summary} {...basis} />
                    <Notes warnings={warnings} />
                  </Card>
                  <Card title="Money flow" lead="Each band opens its transactions." actions={levels}>
                    <FlowChart
                      label={`Where the income of ${name} went`}
                      sources={summary.sources.map((band) => drawn(band, "source", basis.behind))}
                      uses={summary.uses.map((band) => drawn(band, "use", basis.behind))}
                      currency={basis.currency}
                    />
                  </Card>
                </>
              );
            }}
          </InCurrency>
        )}
      </Loaded>
    </div>
  );
}

type Side = "source" | "use";

function drawn(band: Band, side: Side, behind: TransactionFilters): FlowBand {
  const { flow, categories, amount, share_pct } = band;
  const ofNet = side === "use" ? "var(--green)" : "var(--red)";
  const isMixed = categories.length > 1 && flow === "spending";
  return {
    name: nameOf(band, side),
    value: amount,
    share: share_pct,
    color: flow === "net" ? ofNet : colorOf(isMixed ? null : (categories[0] ?? null)),
    link: transactionsLink({ ...behind, flow, category: categories.join(",") }),
  };
}

function nameOf({ flow, categories: [category = "", ...others] }: Band, side: Side): string {
  if (flow === "net") return side === "use" ? "Left over" : "Spent beyond income";
  const isMoneyBack = (flow === "spending") === (side === "source");
  if (others.length > 0) return `${others.length + 1} smaller ones${isMoneyBack ? ", money back" : ""}`;
  if (!isMoneyBack || category === "income.refund") return categoryLabel(category);
  return `${side === "source" ? "Refunds" : "Paid back"}: ${categoryLabel(category)}`;
}
