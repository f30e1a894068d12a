import type { ToolResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { rich, t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { ListCard } from "../../../ui/cards.tsx";
import { Badge, Facts, Money } from "../../../ui/figures.tsx";
import { Row } from "../../../ui/list.tsx";
import { Balance } from "../../../ui/money.tsx";
import { Callout } from "../../../ui/states.tsx";
import { Table } from "../../../ui/table.tsx";

type Line = ToolResult<"forecast">["accounts"][number];

/** Warns of each account that may go below zero, which it can even while the total does not. */
export function Shortfalls({ accounts }: { accounts: Line[] }) {
  const short = accounts.filter(({ first_negative_date }) => first_negative_date);
  const atRisk = accounts.flatMap(({ account, first_negative_date, first_at_risk_date: date }) =>
    date && !first_negative_date ? t("plan.forecast.account_from", { account, date: day(date, "short") }) : [],
  );
  return (
    <>
      {short.map(({ account, first_negative_date, minimum, currency }) => (
        <Callout key={account} tone="bad">
          {rich("plan.forecast.below_zero", {
            account: <strong>{account}</strong>,
            date: day(first_negative_date as string),
          })}{" "}
          {minimum &&
            t("plan.forecast.lowest_on", {
              date: day(minimum.date),
              amount: money(minimum.balance, currency, { whole: true }),
            })}
        </Callout>
      ))}
      {atRisk.length > 0 && (
        <Callout tone="warn">{t("plan.forecast.could_fall", { accounts: atRisk.join(", ") })}</Callout>
      )}
    </>
  );
}

export function Accounts({ accounts }: { accounts: Line[] }) {
  const booked = ({ booked_balance, currency }: Line) => <Balance value={booked_balance} currency={currency} />;
  const balance = (value: number | undefined, { currency }: Line) => (
    <Balance value={value} currency={currency} whole />
  );
  const lowestOn = ({ minimum }: Line) => minimum && day(minimum.date, "short");
  return (
    <Card title={t("plan.forecast.accounts")}>
      <Table
        label={t("plan.forecast.accounts_table")}
        lines={accounts}
        keyOf={({ account }) => account}
        columns={[
          { heading: t("common.account"), cell: nameAndRisk },
          { heading: t("plan.forecast.booked"), figure: true, minor: true, cell: booked },
          { heading: t("plan.forecast.as_of"), figure: true, minor: true, cell: ({ as_of }) => day(as_of, "short") },
          { heading: t("plan.forecast.lowest"), figure: true, cell: (line) => balance(line.minimum?.balance, line) },
          { heading: t("plan.on"), figure: true, minor: true, cell: lowestOn },
          { heading: t("plan.forecast.end"), figure: true, cell: (line) => balance(line.end?.balance, line) },
        ]}
      />
    </Card>
  );
}

function nameAndRisk({ account, first_negative_date: isShort, first_at_risk_date: isAtRisk }: Line) {
  return (
    <span className="inline">
      {account}
      {isShort && <Badge tone="bad">{t("plan.forecast.short")}</Badge>}
      {!isShort && isAtRisk && <Badge tone="warn">{t("plan.budget.at_risk")}</Badge>}
    </span>
  );
}

export function Cards({ cards }: { cards: ToolResult<"forecast">["cards"] }) {
  if (cards.length === 0) return null;
  return (
    <ListCard title={t("plan.cards.title")} lead={t("plan.cards.lead")}>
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
    </ListCard>
  );
}
