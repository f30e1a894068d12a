import { day } from "../../../format/dates.ts";
import { t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card, MoreLink } from "../../../ui/card.tsx";
import { Badge } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { Movement } from "../../../ui/money.tsx";
import type { Total } from "./course.tsx";

/** The amounts that lead from today's balance to that of the forecast's last day. */
export function Steps({ total: { changes, booked_balance, end, currency } }: { total: Total }) {
  if (!changes || !end) return null;
  return (
    <Card title={t("plan.steps.title")}>
      <Amounts
        currency={currency}
        signed
        lines={[
          [t("plan.forecast.booked"), booked_balance],
          [t("plan.steps.since_booked"), changes.since_booked],
          [t("plan.steps.scheduled_in"), changes.scheduled_in],
          [t("plan.steps.scheduled_out"), changes.scheduled_out],
          [t("plan.steps.everyday"), changes.everyday_spending],
          [t("plan.steps.irregular"), changes.irregular],
        ]}
        total={[t("plan.steps.end", { date: day(end.date) }), end.balance]}
      />
    </Card>
  );
}

export function LargestPayments({ total: { largest_events, currency } }: { total: Total }) {
  return (
    <Card title={t("plan.largest.title")} actions={<MoreLink to="/plan/calendar">{t("plan.tab.calendar")}</MoreLink>}>
      {largest_events.length === 0 && <p className="quiet">{t("plan.largest.none")}</p>}
      <List>
        {largest_events.map(({ date, kind, amount, account, merchant, other_account, overdue_since }, index) => (
          <Row
            key={index}
            title={merchant ?? other_account ?? t("plan.kind", { kind })}
            detail={`${day(date, "short")} · ${account}`}
            value={<Movement value={amount} currency={currency} />}
            valueDetail={
              overdue_since && (
                <Badge tone="warn">{t("plan.largest.overdue", { date: day(overdue_since, "short") })}</Badge>
              )
            }
          />
        ))}
      </List>
    </Card>
  );
}
