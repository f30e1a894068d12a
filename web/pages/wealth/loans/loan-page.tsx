import { Pencil } from "lucide-react";
import { Redirect } from "wouter";
import type { ActionResult } from "../../../../functions/api-types.ts";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useRead, useTool } from "../../../api/queries.ts";
import { day, month } from "../../../format/dates.ts";
import { count, money } from "../../../format/figures.ts";
import { BackLink } from "../../../ui/back-link.tsx";
import { LinkButton } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Page } from "../../../ui/page.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { recordLink } from "../../household/kinds.ts";
import { kindLabel, type Loan, rate, useNameOf } from "../names.ts";
import { Doubts } from "./doubts.tsx";
import { Estimates } from "./estimates.tsx";
import { Lease, MileageCard } from "./lease.tsx";
import { RecordPrepayment, RecordRate } from "./record.tsx";
import { OwedChart, Schedule } from "./schedule.tsx";

type Terms = ActionResult<"read_loan_terms">["loans"][number];

export function LoanPage({ id }: { id: string }) {
  const nameOf = useNameOf();
  const query = useTool("loans_overview", { liability: id, include_schedule: true });
  const known = useRead("read_loan_terms", {}).data?.loans;
  const terms = known?.find((each) => each.id === id);
  // An old link may name a loan that was removed.
  if (query.error && known && !terms) return <Redirect to="/wealth/loans" replace />;
  const loan = query.data?.loans[0];
  const edit = loan && (
    <LinkButton icon={Pencil} to={recordLink("liabilities", id)}>
      Edit
    </LinkButton>
  );
  return (
    <div className="stack tight">
      <BackLink to="/wealth/loans">Loans</BackLink>
      <Page title={loan ? nameOf(loan) : "Loan"} lead={loan && (terms?.lender ?? kindLabel(loan.kind))} actions={edit}>
        <Loaded query={query} lines={8}>
          {() =>
            loan && (
              <>
                <Doubts loan={loan} />
                {loan.lease ? <Lease loan={loan} lease={loan.lease} /> : <Standing loan={loan} />}
                <div className="columns">
                  {loan.lease ? <MileageCard loan={loan} /> : <LoanFacts loan={loan} terms={terms} />}
                  <Payments loan={loan} />
                </div>
                {Boolean(loan.instalments_left) && <Estimates loan={loan} />}
                {loan.schedule && <Schedule loan={loan} />}
              </>
            )
          }
        </Loaded>
      </Page>
    </div>
  );
}

function Standing({ loan }: { loan: Loan }) {
  const { currency, capital_basis, capital_as_of, next_date, end_date, instalments_left: left } = loan;
  const stated = capital_as_of ? `On ${day(capital_as_of)}` : "As stated, with no date";
  return (
    <Card>
      <Stats>
        <Stat label="Still owed" note={capital_basis && (capital_basis === "schedule" ? "By its schedule" : stated)}>
          <Money value={loan.capital_due} currency={currency} />
        </Stat>
        <Stat label="Instalment" note={!loan.ended && next_date && `Next on ${day(next_date, "short")}`}>
          <Money value={loan.monthly_payment} currency={currency} />
        </Stat>
        <Stat label="Interest left" note={loan.approximate && "If the rate does not move"}>
          <Money value={loan.interest_left} currency={currency} />
        </Stat>
        <Stat
          label={loan.ended ? "Ended" : "Ends"}
          note={left && !loan.ended ? `${count(left, "instalment")} left` : undefined}
        >
          {end_date ? month(monthOf(end_date), "short") : <span className="quiet">Unknown</span>}
        </Stat>
      </Stats>
      <OwedChart loan={loan} />
    </Card>
  );
}

function LoanFacts({ loan, terms }: { loan: Loan; terms?: Terms }) {
  const { currency, rate_pct, stated_aprc_pct, computed_aprc_pct, insurance_left, linked_account: linked } = loan;
  return (
    <Card title="Terms">
      <Facts
        lines={[
          terms?.principal ? ["Borrowed", money(terms.principal, currency)] : null,
          terms?.start_date ? ["Started", day(terms.start_date)] : null,
          ["Rate", rate_pct === null ? "Unknown" : rate(rate_pct) + (loan.approximate ? ", and may move" : "")],
          stated_aprc_pct !== null && ["APR in the contract", rate(stated_aprc_pct)],
          computed_aprc_pct !== null && ["APR, with recorded costs", rate(computed_aprc_pct)],
          insurance_left !== null && ["Insurance left to pay", money(insurance_left, currency)],
          linked && ["Its own account", linked.account + (linked.inferred ? " (inferred)" : "")],
        ]}
      />
      {!loan.ended && (
        <div className="inline">
          <RecordPrepayment loan={loan} />
          <RecordRate loan={loan} />
        </div>
      )}
    </Card>
  );
}

function Payments({ loan: { payments_seen: seen, currency } }: { loan: Loan }) {
  const lead =
    seen.count > 0 &&
    `${count(seen.count, "payment")} in the last 400 days of statements, ${money(seen.total, currency)} in all.`;
  return (
    <Card title="Payments seen" lead={lead}>
      {seen.count === 0 && <p className="quiet">Your statements show none.</p>}
      <Facts
        lines={seen.latest
          .toReversed()
          .map(({ ref, date, amount, account }) => [
            `${day(date)} · ${account}`,
            <Money key={ref} value={amount} currency={currency} behind={{ ids: [ref] }} />,
          ])}
      />
    </Card>
  );
}
