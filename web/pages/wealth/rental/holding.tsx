import { Link } from "wouter";
import { day } from "../../../format/dates.ts";
import { count, money, percent } from "../../../format/figures.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { Badge, Facts } from "../../../ui/figures.tsx";
import { Callout } from "../../../ui/states.tsx";
import { rate, useNameOf } from "../names.ts";
import type { Section } from "./section.ts";

const DECISIONS = { undecided: "Not decided", extend: "Yes", not_extend: "No" };
const CHECKS = {
  within: <Badge tone="good">Within it</Badge>,
  over: <Badge tone="bad">Over it</Badge>,
  unknown: <Badge>Not known</Badge>,
};

export function Equity({ indicators, currency }: Section<"indicators">) {
  const nameOf = useNameOf();
  const { value, value_stale, capital_due, equity, loan_to_value_pct: share, market_rate: market, loans } = indicators;
  return (
    <Card title="Keep, renegotiate or sell">
      <Amounts
        currency={currency}
        lines={[
          [value_stale ? "Value (an old one)" : "Value", value],
          ["Still owed", capital_due],
        ]}
        total={["Yours, before costs and tax", equity]}
      />
      <Facts
        lines={[
          share !== null && ["Loan against value", percent(share)],
          market && [`Market rate${market.stale ? " (an old one)" : ""}`, rate(market.rate_pct)],
        ]}
      />
      {loans.map(({ loan, rate_pct, worth_renegotiating: worth, estimated_interest_saved: saved }) => (
        <p key={loan} className="small">
          <Link href={`/wealth/loans/${loan}`}>{loans.length > 1 ? nameOf({ liability: loan }) : "Its loan"}</Link>
          {rate_pct !== null && ` is at ${rate(rate_pct)}`}
          {worth !== null && `, which is ${worth ? "worth" : "not worth"} renegotiating`}.
          {worth &&
            saved !== null &&
            ` That could save about ${money(saved, currency, { whole: true })} of interest, before fees.`}
        </p>
      ))}
    </Card>
  );
}

export function Commitment({ scheme, currency }: Section<"scheme">) {
  const { start, end, days_left, decision, extension_years, reminder, rent_check: rent, tenant_income_check } = scheme;
  const isOver = (days_left ?? 0) < 0;
  return (
    <Card title="The commitment to let">
      {reminder && (
        <Callout tone={reminder === "low" ? undefined : "warn"}>
          It ends in {count(days_left ?? 0, "day")}. Decide whether to extend it.
        </Callout>
      )}
      <Facts
        lines={[
          start !== null && ["Started", day(start)],
          end !== null && [isOver ? "Ended" : "Ends", day(end)],
          [
            "To be extended",
            DECISIONS[decision] +
              (decision === "extend" && extension_years ? `, by ${count(extension_years, "year")}` : ""),
          ],
          [
            rent.limit === null ? "The cap on the rent" : `The cap on the rent, ${money(rent.limit, currency)}`,
            CHECKS[rent.status],
          ],
          ["The limit on the tenant's income", CHECKS[tenant_income_check]],
        ]}
      />
    </Card>
  );
}
