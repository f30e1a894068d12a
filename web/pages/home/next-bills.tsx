import { CalendarCheck } from "lucide-react";
import type { ToolResult } from "../../../functions/api-types.ts";
import { useHousehold } from "../../api/household.ts";
import { transactionsLink } from "../../api/links.ts";
import { useTool } from "../../api/queries.ts";
import { day, fromToday } from "../../format/dates.ts";
import { rich, t } from "../../messages/text.ts";
import { Card, MoreLink } from "../../ui/card.tsx";
import { Money, Stat, Stats } from "../../ui/figures.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";

type Bills = ToolResult<"upcoming_bills">;

const LINES = 5;

export function NextBillsCard() {
  return (
    <Card title={t("home.bills.title")} actions={<MoreLink to="/plan/calendar">{t("plan.tab.calendar")}</MoreLink>}>
      <Loaded query={useTool("upcoming_bills", {})} lines={7}>
        {(result) => <Due result={result} />}
      </Loaded>
    </Card>
  );
}

function Due({ result }: { result: Bills }) {
  const lines = [...result.bills, ...result.card_payments]
    .filter(({ status }) => status !== "assumed_paid")
    .sort((a, b) => a.date.localeCompare(b.date));
  if (lines.length === 0) {
    return (
      <Empty icon={CalendarCheck} title={result.total_due === null ? t("home.bills.unknown") : t("home.bills.none")}>
        {t("home.bills.none_hint")}
      </Empty>
    );
  }
  return (
    <>
      <Stats>
        {[result, ...result.other_currencies].map(({ currency, total_due, total_overdue }) => (
          <Stat
            key={currency}
            label={t("home.bills.due")}
            note={
              total_overdue > 0 &&
              rich("home.bills.overdue_part", { amount: <Money value={total_overdue} currency={currency} /> })
            }
          >
            <Money value={total_due} currency={currency} />
          </Stat>
        ))}
      </Stats>
      <List>
        {lines.slice(0, LINES).map((bill) => (
          <Bill key={`${bill.date} ${bill.series ?? bill.liability ?? bill.to_account}`} bill={bill} />
        ))}
      </List>
    </>
  );
}

function Bill({ bill }: { bill: Bills["bills"][number] }) {
  const { today } = useHousehold();
  const { date, status, kind, merchant, to_account, amount, currency, estimate } = bill;
  const when = `${day(date, "weekday")}, ${fromToday(date, today)}`;
  const overdue = t("home.bills.overdue", { date: day(date, "short") });
  const behind = to_account ? { account: to_account } : merchant && { merchant };
  return (
    <Row
      title={to_account ?? merchant ?? t("plan.kind", { kind })}
      detail={status === "overdue" ? <span className="bad">{overdue}</span> : when}
      value={<Money value={amount} currency={currency} />}
      valueDetail={estimate && t("home.bills.estimated")}
      open={behind ? transactionsLink(behind) : undefined}
    />
  );
}
