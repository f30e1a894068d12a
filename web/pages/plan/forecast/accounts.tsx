import type { ToolResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { rich, t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Badge, Money } from "../../../ui/figures.tsx";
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
  const balance = (value: number | null | undefined, { currency }: Line, whole = true) => (
    <Money value={value} currency={currency} whole={whole} tone={(value ?? 0) < 0 ? "bad" : undefined} />
  );
  return (
    <Card title={t("plan.forecast.accounts")}>
      <Table
        label={t("plan.forecast.accounts_table")}
        lines={accounts}
        keyOf={({ account }) => account}
        columns={[
          { heading: t("common.account"), cell: nameAndRisk },
          {
            heading: t("plan.forecast.booked"),
            figure: true,
            minor: true,
            cell: (line) => balance(line.booked_balance, line, false),
          },
          { heading: t("plan.forecast.as_of"), figure: true, minor: true, cell: ({ as_of }) => day(as_of, "short") },
          { heading: t("plan.forecast.lowest"), figure: true, cell: (line) => balance(line.minimum?.balance, line) },
          {
            heading: t("plan.on"),
            figure: true,
            minor: true,
            cell: ({ minimum }) => minimum && day(minimum.date, "short"),
          },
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
