import { useState } from "react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { type TransactionFilters, transactionsLink } from "../../../api/links.ts";
import { act, useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { categoryLabel } from "../../../format/labels.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Money } from "../../../ui/figures.tsx";
import { CategoryRow } from "../../../ui/rows.tsx";
import { Problem } from "../../../ui/states.tsx";
import { toast } from "../../../ui/toast.tsx";
import { ShortList } from "../parts.tsx";
import type { MonthProps } from "../view.ts";
import { WhyButton } from "./spike.tsx";

type Anomaly = ToolResult<"anomalies">["anomalies"][number];

/** The month's charges that are worth a look. The card is left out when there is none. */
export function Unusual(props: MonthProps) {
  const [showsDismissed, showDismissed] = useState(false);
  const query = useTool("anomalies", { month: props.month, ...props.scope, include_dismissed: true, limit: 200 });
  if (query.error) return <Problem error={query.error} retry={query.refetch} />;
  const all = query.data?.anomalies.filter(({ currency }) => currency === props.currency) ?? [];
  if (all.length === 0) return query.isPending && <span aria-busy hidden />;
  const dismissed = all.filter((anomaly) => anomaly.dismissed);
  const shown = [...all.filter((anomaly) => !anomaly.dismissed), ...(showsDismissed ? dismissed : [])];
  const toggle = dismissed.length > 0 && (
    <Button kind="quiet" small onClick={() => showDismissed(!showsDismissed)}>
      {t("spending.unusual.toggle", { showsDismissed, count: dismissed.length })}
    </Button>
  );
  return (
    <Card title={t("spending.unusual.title")} lead={t("spending.unusual.lead")} actions={toggle}>
      {shown.length === 0 ? (
        <p className="quiet">{t("spending.unusual.done")}</p>
      ) : (
        <ShortList few={4}>
          {shown.map((anomaly) => (
            <AnomalyRow key={anomaly.id} {...props} anomaly={anomaly} />
          ))}
        </ShortList>
      )}
    </Card>
  );
}

function AnomalyRow({ anomaly, ...props }: MonthProps & { anomaly: Anomaly }) {
  const { id, type, category, merchant, amount, currency, evidence, dismissed, date } = anomaly;
  const isSpike = type === "category_spike";
  const behind: TransactionFilters = isSpike ? { ...props.behind, category, kind: "routine" } : { ids: evidence };
  // The amount of a duplicate is that of each charge, and a long run of charges names only its first few.
  const isTotal = type !== "duplicate_charge" && (anomaly.count ?? 0) <= evidence.length;
  const setDismissed = (to: boolean) => act("dismiss_anomaly", { id, dismissed: to });
  const toggle = async () => {
    await setDismissed(!dismissed);
    if (!dismissed) toast(t("spending.unusual.dismissed"), () => setDismissed(false));
  };
  return (
    <CategoryRow
      category={category}
      title={merchant ?? categoryLabel(category)}
      detail={isSpike ? wordsOf(anomaly) : `${day(date, "short")} · ${wordsOf(anomaly)}`}
      value={isTotal ? <Money value={amount} currency={currency} /> : undefined}
      open={transactionsLink({ ...behind, flow: "spending" })}
      actions={
        <>
          {isSpike && <WhyButton {...props} category={category} />}
          <Button small onClick={toggle}>
            {dismissed ? t("spending.unusual.restore") : t("common.dismiss")}
          </Button>
        </>
      }
    />
  );
}

function wordsOf({ type, amount, usual = 0, currency, count = 1 }: Anomaly): string {
  const typical = money(usual, currency, { whole: true });
  return t(`spending.unusual.${type}`, { amount: money(amount, currency), typical, isUsual: usual !== 0, count });
}
