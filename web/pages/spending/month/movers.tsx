import { transactionsLink } from "../../../api/links.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { CategoryIcon } from "../../../ui/category.tsx";
import { Money } from "../../../ui/figures.tsx";
import { Row } from "../../../ui/list.tsx";
import { differenceWords, ShortList } from "../parts.tsx";
import type { MonthProps } from "../view.ts";
import { WhyButton } from "./spike.tsx";

/** The categories that are furthest from their usual, either way. */
export function Movers(props: MonthProps) {
  const { summary, currency, behind } = props;
  const movers = [...summary.increases, ...summary.decreases.filter(({ occasional }) => !occasional)];
  if (movers.length === 0) return null;
  return (
    <Card title={t("spending.movers.title")} lead={t("spending.movers.lead")}>
      <ShortList few={4}>
        {movers
          .sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta))
          .map(({ category, spent, delta }) => (
            <Row
              key={category}
              icon={<CategoryIcon category={category} />}
              title={categoryLabel(category)}
              detail={<span className={delta > 0 ? "warn" : "good"}>{differenceWords(delta, currency)}</span>}
              value={<Money value={spent} currency={currency} />}
              open={transactionsLink({ ...behind, flow: "spending", category, kind: "routine" })}
              actions={<WhyButton {...props} category={category} />}
            />
          ))}
      </ShortList>
    </Card>
  );
}
