import { X } from "lucide-react";
import type { ToolResult } from "../../../../functions/api-types.ts";
import { act, useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Button } from "../../../ui/button.tsx";
import { ListCard } from "../../../ui/cards.tsx";
import { Money } from "../../../ui/figures.tsx";
import { Row } from "../../../ui/list.tsx";
import { toast } from "../../../ui/toast.tsx";

export function PriceChanges({ open }: { open(series: string): void }) {
  const changes = useTool("price_changes", {}).data?.changes ?? [];
  if (changes.length === 0) return null;
  return (
    <ListCard title={t("subscriptions.change.title")} lead={t("subscriptions.change.lead")}>
      {changes.map((change) => (
        <ChangeRow key={change.id} {...change} open={() => open(change.series)} />
      ))}
    </ListCard>
  );
}

function ChangeRow({ open, ...change }: ToolResult<"price_changes">["changes"][number] & { open(): void }) {
  const { id, merchant, currency, yearly_impact, direction, confirmed, estimated } = change;
  const prices = { before: money(change.before, currency), after: money(change.after, currency) };
  const tone = yearly_impact > 0 === (direction === "in") ? "good" : "bad";
  const hide = async () => {
    await act("dismiss_series", { id });
    toast(t("subscriptions.change.hidden"), () => act("restore_series", { id }));
  };
  const hideLabel = t("subscriptions.change.hide", { merchant });
  return (
    <Row
      title={merchant}
      open={open}
      detail={t("subscriptions.change.detail", { ...prices, estimated, confirmed, date: day(change.date, "short") })}
      value={<Money value={yearly_impact} currency={currency} signed whole tone={tone} />}
      valueDetail={t("subscriptions.change.yearly")}
      actions={<Button small kind="quiet" icon={X} aria-label={hideLabel} onClick={hide} />}
    />
  );
}
