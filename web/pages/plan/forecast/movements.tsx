import { day } from "../../../format/dates.ts";
import { label } from "../../../format/labels.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card, MoreLink } from "../../../ui/card.tsx";
import { Badge, Money } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import type { Total } from "./course.tsx";

/** What leads from today's balance to the last day's. */
export function Steps({ total: { changes, booked_balance, end, currency } }: { total: Total }) {
  if (!changes || !end) return null;
  return (
    <Card title="How it adds up">
      <Amounts
        currency={currency}
        signed
        lines={[
          ["In the bank", booked_balance],
          ["Since the last statements, estimated", changes.since_booked],
          ["Pay and other regular income", changes.scheduled_in],
          ["Bills, loans and card statements", changes.scheduled_out],
          ["Everyday spending, estimated", changes.everyday_spending],
          ["Irregular money, estimated", changes.irregular],
        ]}
        total={[`Expected on ${day(end.date)}`, end.balance]}
      />
    </Card>
  );
}

export function LargestPayments({ total: { largest_events, currency } }: { total: Total }) {
  return (
    <Card title="Largest amounts ahead" actions={<MoreLink to="/plan/calendar">Calendar</MoreLink>}>
      {largest_events.length === 0 && <p className="quiet">No regular payment is known yet.</p>}
      <List>
        {largest_events.map(({ date, kind, amount, account, merchant, other_account, overdue_since }, index) => (
          <Row
            key={index}
            title={merchant ?? other_account ?? label(kind)}
            detail={`${day(date, "short")} · ${account}`}
            value={<Money value={amount} currency={currency} signed tone={amount > 0 ? "good" : undefined} />}
            valueDetail={overdue_since && <Badge tone="warn">Due since {day(overdue_since, "short")}</Badge>}
          />
        ))}
      </List>
    </Card>
  );
}
