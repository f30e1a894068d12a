import type { ToolResult } from "../../../functions/api-types.ts";
import { monthOf } from "../../../shared/base/dates/dates.ts";
import { type TransactionFilters, transactionsLink } from "../../api/links.ts";
import { useTool } from "../../api/queries.ts";
import { type FlowBand, FlowChart } from "../../charts/flow-chart.tsx";
import { month as monthName } from "../../format/dates.ts";
import { categoryLabel } from "../../format/labels.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { colorOf } from "../../ui/category.tsx";
import { Notes } from "../../ui/notes.tsx";
import { useChoice } from "../../ui/use-choice.tsx";
import { FlowStats } from "./parts.tsx";
import { PeriodStepper, Report } from "./report.tsx";
import { type View, wholeYear } from "./view.ts";

type Band = NonNullable<ToolResult<"cashflow">["money_flow"]>["uses"][number];

const UNITS = [
  ["month", t("common.month")],
  ["year", t("spending.year")],
] as const;

const LEVELS = [
  ["group", t("spending.flow.groups")],
  ["category", t("spending.flow.categories")],
] as const;

/** A month's or a year's income, flowing to what it paid for. */
export function MoneyFlow(view: View) {
  const [unit, units] = useChoice("span", t("spending.flow.period"), UNITS, "month");
  const [level, levels] = useChoice("level", t("spending.flow.level"), LEVELS, "group");
  const [end_month, months] = unit === "year" ? [`${view.month.slice(0, 4)}-12`, 12] : [view.month, 1];
  const query = useTool("cashflow", { end_month, months, flow_by: level, ...view.scope });
  const controls = (
    <div className="inline apart">
      <PeriodStepper unit={unit} {...view} />
      {units}
    </div>
  );
  return (
    <Report query={query} controls={controls} behind={({ period }) => ({ ...named(period).filters, ...view.scope })}>
      {({ money_flow: flow }, basis, result) => {
        const period = named(result.period).name;
        const isKnown = flow && flow.uses.length > 0;
        return (
          <>
            <Card>
              {isKnown ? (
                <FlowStats flows={flow} {...basis} />
              ) : (
                <p className="quiet">{t("spending.flow.none", { period })}</p>
              )}
              <Notes warnings={result.warnings} />
            </Card>
            {isKnown && (
              <Card title={t("spending.flow.title")} lead={t("spending.flow.lead")} actions={levels}>
                <FlowChart
                  label={t("spending.flow.chart", { period })}
                  sources={flow.sources.map((band) => drawn(band, "source", basis.behind))}
                  uses={flow.uses.map((band) => drawn(band, "use", basis.behind))}
                  currency={basis.currency}
                />
              </Card>
            )}
          </>
        );
      }}
    </Report>
  );
}

/** The name of a period that is a month or a year, and the filters that give its transactions. */
function named({ from, to }: { from: string; to: string }) {
  const [month, year] = [monthOf(from), from.slice(0, 4)];
  return month === monthOf(to)
    ? { name: monthName(month), filters: { month } }
    : { name: year, filters: wholeYear(year) };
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
  if (flow === "net") return side === "use" ? t("spending.net") : t("spending.flow.deficit");
  const isMoneyBack = (flow === "spending") === (side === "source");
  if (others.length > 0) return t("spending.flow.small", { count: others.length + 1, isMoneyBack });
  if (!isMoneyBack || category === "income.refund") return categoryLabel(category);
  return t("spending.flow.back", { side, category: categoryLabel(category) });
}
