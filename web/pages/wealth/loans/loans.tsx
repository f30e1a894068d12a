import { Car, House, Landmark, Plus } from "lucide-react";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useRead, useTool } from "../../../api/queries.ts";
import { month } from "../../../format/dates.ts";
import { count, money } from "../../../format/figures.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Emblem } from "../../../ui/category.tsx";
import { Badge, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { List, Row } from "../../../ui/list.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { Empty, Loaded } from "../../../ui/states.tsx";
import { recordLink } from "../../household/kinds.ts";
import { type Loan, rate, useNameOf } from "../names.ts";
import { Payoff } from "./payoff.tsx";

const ICONS = { mortgage: House, car_loan: Car, loa: Car, lld: Car, consumer_loan: Landmark, bnpl: Landmark };

export function Loans() {
  const lenders = useRead("read_loan_terms", {}).data?.loans;
  const add = (
    <LinkButton small icon={Plus} to={recordLink("liabilities", "new")}>
      Add a loan
    </LinkButton>
  );
  return (
    <Loaded query={useTool("loans_overview", {})} lines={6}>
      {({ loans, totals, warnings }) => (
        <>
          {totals.map(({ currency, capital_due, monthly_payments, partial }) => (
            <Card key={currency}>
              <Stats>
                <Stat label="Still owed" note={partial && capital_due > 0 && "At least: some figures are unknown"}>
                  <Money value={partial ? capital_due || null : capital_due} currency={currency} />
                </Stat>
                <Stat label="To pay each month">
                  <Money value={partial ? monthly_payments || null : monthly_payments} currency={currency} />
                </Stat>
              </Stats>
            </Card>
          ))}
          {loans.length === 0 ? (
            <Card>
              <Empty icon={Landmark} title="No loan is recorded" action={add}>
                With a loan's amount, rate, start and length, you get its schedule, a check of each payment, and what
                repaying early would save.
              </Empty>
            </Card>
          ) : (
            <Card title="Loans and leases" actions={add}>
              <List>
                {loans.map((loan) => (
                  <LoanRow
                    key={loan.liability}
                    loan={loan}
                    lender={lenders?.find(({ id }) => id === loan.liability)?.lender}
                  />
                ))}
              </List>
            </Card>
          )}
          <Payoff />
          <Notes warnings={warnings} except={["no_loans", "loan_fields_missing"]} />
        </>
      )}
    </Loaded>
  );
}

function LoanRow({ loan, lender }: { loan: Loan; lender?: string | null }) {
  const nameOf = useNameOf();
  const { liability, kind, rate_pct, end_date, capital_due, monthly_payment, currency, lease } = loan;
  const details = [
    lender,
    rate_pct !== null && rate(rate_pct),
    end_date && `until ${month(monthOf(end_date), "short")}`,
  ];
  return (
    <Row
      icon={<Emblem icon={ICONS[kind]} color={kind === "mortgage" ? "var(--blue)" : "var(--orange)"} />}
      title={
        <>
          {nameOf(loan)} <Standing {...loan} />
        </>
      }
      open={`/wealth/loans/${liability}`}
      detail={details.filter(Boolean).join(" · ")}
      value={
        lease ? (
          <>
            <Money value={lease.commitment} currency={currency} /> of rents
          </>
        ) : (
          <Money value={capital_due} currency={currency} />
        )
      }
      valueDetail={monthly_payment ? `${money(monthly_payment, currency)} a month` : undefined}
    />
  );
}

function Standing({ ended, alerts, missing, lease }: Loan) {
  if (ended) return <Badge tone="good">Ended</Badge>;
  if (alerts.length > 0) return <Badge tone="bad">{count(alerts.length, "alert")}</Badge>;
  if (lease?.reminder === "due" || lease?.reminder === "urgent") return <Badge tone="warn">Ends soon</Badge>;
  return missing.length > 0 && <Badge>Facts missing</Badge>;
}
