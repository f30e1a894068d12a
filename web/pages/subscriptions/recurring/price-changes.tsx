import { X } from "lucide-react";
import { act, useTool } from "../../../api/queries.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { Button } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { toast } from "../../../ui/toast.tsx";

export function PriceChanges({ open }: { open(series: string): void }) {
  const changes = useTool("price_changes", {}).data?.changes ?? [];
  if (changes.length === 0) return null;
  return (
    <Card title="Changes in the last year" lead="Prices and pay that moved.">
      <List>
        {changes.map(
          ({ id, series, merchant, date, before, after, currency, yearly_impact, direction, confirmed, estimated }) => (
            <Row
              key={id}
              title={merchant}
              open={() => open(series)}
              detail={`${estimated ? "About " : ""}${money(before, currency)} → ${money(after, currency)} on ${day(date, "short")}${confirmed ? "" : ", seen once"}`}
              value={
                <Money
                  value={yearly_impact}
                  currency={currency}
                  signed
                  whole
                  tone={yearly_impact > 0 === (direction === "in") ? "good" : "bad"}
                />
              }
              valueDetail="a year"
              actions={
                <Button
                  small
                  kind="quiet"
                  icon={X}
                  aria-label={`Hide the change of ${merchant}`}
                  onClick={() => hide(id)}
                />
              }
            />
          ),
        )}
      </List>
    </Card>
  );
}

async function hide(id: string): Promise<void> {
  await act("dismiss_series", { id });
  toast("Change hidden.", () => act("restore_series", { id }));
}
