import type { ToolResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";

const BASES = { closed_statement: "as billed", open_statement: "estimate", usual_payment: "as usual" };

export function Cards({ cards }: { cards: ToolResult<"forecast">["cards"] }) {
  if (cards.length === 0) return null;
  return (
    <Card title="Cards" lead="A card counts in the forecast when its statement is paid.">
      <List>
        {cards.map(({ card, currency, owed, paid_from, pays, next_payments }) => (
          <Row
            key={card}
            title={card}
            detail={`Paid ${pays === "in_full" ? "in full" : "in part"} from ${paid_from ?? "an account that is not here"}`}
            value={<Money value={owed} currency={currency} />}
            valueDetail="owed"
          >
            <Facts
              lines={next_payments.map(({ due_date, amount_due, basis, overdue }) => [
                `${overdue ? "Overdue since" : "Due"} ${day(due_date, "short")}, ${BASES[basis]}`,
                <Money key={due_date} value={amount_due} currency={currency} tone={overdue ? "bad" : undefined} />,
              ])}
            />
          </Row>
        ))}
      </List>
    </Card>
  );
}
