import type { ToolResult } from "../../../../functions/api-types.ts";
import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Badge, Money } from "../../../ui/figures.tsx";
import { Callout } from "../../../ui/states.tsx";
import { Table } from "../../../ui/table.tsx";

type Line = ToolResult<"forecast">["accounts"][number];

/** One account may run short while the total does not. */
export function Shortfalls({ accounts }: { accounts: Line[] }) {
  const short = accounts.filter(({ first_negative_date }) => first_negative_date);
  const atRisk = accounts.flatMap(({ account, first_negative_date, first_at_risk_date: date }) =>
    date && !first_negative_date ? `${account} from ${day(date, "short")}` : [],
  );
  return (
    <>
      {short.map(({ account, first_negative_date, minimum, currency }) => (
        <Callout key={account} tone="bad">
          <strong>{account}</strong> is expected to be below zero on {day(first_negative_date as string)}.
          {minimum &&
            ` It is lowest on ${day(minimum.date)}, at about ${money(minimum.balance, currency, { whole: true })}.`}
        </Callout>
      ))}
      {atRisk.length > 0 && (
        <Callout tone="warn">If things go worse than usual, these could fall below zero: {atRisk.join(", ")}.</Callout>
      )}
    </>
  );
}

export function Accounts({ accounts }: { accounts: Line[] }) {
  const balance = (value: number | null | undefined, { currency }: Line, whole = true) => (
    <Money value={value} currency={currency} whole={whole} tone={(value ?? 0) < 0 ? "bad" : undefined} />
  );
  return (
    <Card title="Each account">
      <Table
        label="The forecast of each account"
        lines={accounts}
        keyOf={({ account }) => account}
        columns={[
          {
            heading: "Account",
            cell: (line) => (
              <span className="inline">
                {line.account} <Risk line={line} />
              </span>
            ),
          },
          {
            heading: "In the bank",
            figure: true,
            minor: true,
            cell: (line) => balance(line.booked_balance, line, false),
          },
          { heading: "As of", figure: true, minor: true, cell: ({ as_of }) => day(as_of, "short") },
          { heading: "Lowest", figure: true, cell: (line) => balance(line.minimum?.balance, line) },
          { heading: "On", figure: true, minor: true, cell: ({ minimum }) => minimum && day(minimum.date, "short") },
          { heading: "At the end", figure: true, cell: (line) => balance(line.end?.balance, line) },
        ]}
      />
    </Card>
  );
}

function Risk({ line }: { line: Line }) {
  if (line.first_negative_date) return <Badge tone="bad">Runs short</Badge>;
  return line.first_at_risk_date && <Badge tone="warn">At risk</Badge>;
}
