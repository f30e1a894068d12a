import { transactionsLink } from "../../../api/links.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Money } from "../../../ui/figures.tsx";
import { CategoryRow, differenceWords, ShortList } from "../parts.tsx";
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
            <CategoryRow
              key={category}
              category={category}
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
