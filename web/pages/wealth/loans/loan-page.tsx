import { Pencil } from "lucide-react";
import { Redirect } from "wouter";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useHousehold } from "../../../api/household.ts";
import { useTool } from "../../../api/queries.ts";
import { day, month } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { BackLink } from "../../../ui/back-link.tsx";
import { LinkButton } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { Facts, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Page } from "../../../ui/page.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { recordLink } from "../../household/kinds.ts";
import { kindLabel, type Loan, rate, useNameOf } from "../names.ts";
import { Estimates } from "./estimates.tsx";
import { Lease, MileageCard } from "./lease.tsx";
import { RecordPrepayment, RecordRate } from "./record.tsx";
import { OwedChart, Schedule } from "./schedule.tsx";
import { Warnings } from "./warnings.tsx";

export function LoanPage({ id }: { id: string }) {
  const nameOf = useNameOf();
  const query = useTool("loans_overview", { liability: id, include_schedule: true });
  const isKnown = useHousehold().names.liabilities.some((each) => each.id === id);
  // An old link may name a loan that was removed.
  if (query.error && !isKnown) return <Redirect to="/wealth/loans" replace />;
  const loan = query.data?.loans[0];
  const edit = loan && (
    <LinkButton icon={Pencil} to={recordLink("liabilities", id)}>
      {t("common.edit")}
    </LinkButton>
  );
  return (
    <div className="stack tight">
      <BackLink to="/wealth/loans">{t("wealth.loans")}</BackLink>
      <Page
        title={loan ? nameOf(loan) : t("wealth.loan")}
        lead={loan && (loan.terms.lender ?? kindLabel(loan.kind))}
        actions={edit}
      >
        <Loaded query={query} lines={8}>
          {() =>
            loan && (
              <>
                <Warnings loan={loan} />
                {loan.lease ? <Lease loan={loan} lease={loan.lease} /> : <Standing loan={loan} />}
                <div className="columns">
                  {loan.lease ? <MileageCard loan={loan} /> : <LoanFacts loan={loan} />}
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
  const stated = capital_as_of ? t("plan.on_day", { date: day(capital_as_of) }) : t("wealth.loan.undated");
  return (
    <Card>
      <Stats>
        <Stat
          label={t("wealth.schedule.closing")}
          note={capital_basis && (capital_basis === "schedule" ? t("wealth.loan.by_schedule") : stated)}
        >
          <Money value={loan.capital_due} currency={currency} />
        </Stat>
        <Stat
          label={t("wealth.loan.instalment")}
          note={!loan.ended && next_date && t("wealth.loan.next", { date: day(next_date, "short") })}
        >
          <Money value={loan.monthly_payment} currency={currency} />
        </Stat>
        <Stat label={t("wealth.loan.interest_left")} note={loan.approximate && t("wealth.loan.if_steady")}>
          <Money value={loan.interest_left} currency={currency} />
        </Stat>
        <Stat
          label={loan.ended ? t("wealth.ended") : t("wealth.ends")}
          note={left && !loan.ended ? t("wealth.loan.left", { left }) : undefined}
        >
          {end_date ? month(monthOf(end_date), "short") : <Money value={null} />}
        </Stat>
      </Stats>
      <OwedChart loan={loan} />
    </Card>
  );
}

function LoanFacts({ loan }: { loan: Loan }) {
  const { currency, terms, rate_pct, stated_aprc_pct, computed_aprc_pct, insurance_left, linked_account } = loan;
  const now = rate_pct !== null && t("wealth.loan.rate", { rate: rate(rate_pct), moves: loan.approximate });
  return (
    <Card title={t("wealth.loan.terms")}>
      <Facts
        lines={[
          terms.principal ? [t("wealth.loan.borrowed"), money(terms.principal, currency)] : null,
          terms.start_date ? [t("wealth.started"), day(terms.start_date)] : null,
          [t("wealth.rate"), now || t("common.unknown")],
          stated_aprc_pct !== null && [t("wealth.loan.apr_stated"), rate(stated_aprc_pct)],
          computed_aprc_pct !== null && [t("wealth.loan.apr_computed"), rate(computed_aprc_pct)],
          insurance_left !== null && [t("wealth.loan.insurance_left"), money(insurance_left, currency)],
          linked_account && [t("wealth.loan.account"), t("wealth.loan.linked", linked_account)],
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
  const lead = seen.count > 0 && t("wealth.loan.seen", { count: seen.count, total: money(seen.total, currency) });
  return (
    <Card title={t("wealth.loan.payments")} lead={lead}>
      {seen.count === 0 && <p className="quiet">{t("wealth.loan.no_payments")}</p>}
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
