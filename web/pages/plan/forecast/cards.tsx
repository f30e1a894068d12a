import type { ToolResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";

export function Cards({ cards }: { cards: ToolResult<"forecast">["cards"] }) {
  if (cards.length === 0) return null;
  return (
    <Card title={t("plan.cards.title")} lead={t("plan.cards.lead")}>
      <List>
        {cards.map(({ card, currency, owed, paid_from, pays, next_payments }) => (
          <Row
            key={card}
            title={card}
            detail={t(paid_from ? "plan.cards.paid_from" : "plan.cards.paid_elsewhere", {
              pays,
              account: paid_from ?? "",
            })}
            value={<Money value={owed} currency={currency} />}
            valueDetail={t("plan.cards.owed")}
          >
            <Facts
              lines={next_payments.map(({ due_date, amount_due, basis, overdue }) => [
                t("plan.cards.due", { overdue, date: day(due_date, "short"), basis }),
                <Money key={due_date} value={amount_due} currency={currency} tone={overdue ? "bad" : undefined} />,
              ])}
            />
          </Row>
        ))}
      </List>
    </Card>
  );
}
