import { Car, House, Landmark, Plus } from "lucide-react";
import { monthOf } from "../../../../shared/base/dates/dates.ts";
import { useTool } from "../../../api/queries.ts";
import { month } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { rich, t } from "../../../messages/text.ts";
import { LinkButton } from "../../../ui/button.tsx";
import { Card } from "../../../ui/card.tsx";
import { EmptyCard, ListCard } from "../../../ui/cards.tsx";
import { Emblem } from "../../../ui/category.tsx";
import { Badge, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Row } from "../../../ui/list.tsx";
import { Notes } from "../../../ui/notes.tsx";
import { withBadge } from "../../../ui/rows.tsx";
import { Loaded } from "../../../ui/states.tsx";
import { recordLink } from "../../household/kinds.ts";
import { type Loan, rate, useNameOf } from "../names.ts";
import { Payoff } from "./payoff.tsx";

const ICONS = { mortgage: House, car_loan: Car, loa: Car, lld: Car, consumer_loan: Landmark, bnpl: Landmark };

export function Loans() {
  const add = (
    <LinkButton small icon={Plus} to={recordLink("liabilities", "new")}>
      {t("wealth.loans.add")}
    </LinkButton>
  );
  return (
    <Loaded query={useTool("loans_overview", {})} lines={6}>
      {({ loans, totals, warnings }) => (
        <>
          {totals.map(({ currency, capital_due, monthly_payments, partial }) => (
            <Card key={currency}>
              <Stats>
                <Stat
                  label={t("wealth.schedule.closing")}
                  note={partial && capital_due > 0 && t("wealth.loans.partial")}
                >
                  <Money value={partial ? capital_due || null : capital_due} currency={currency} />
                </Stat>
                <Stat label={t("wealth.loans.each_month")}>
                  <Money value={partial ? monthly_payments || null : monthly_payments} currency={currency} />
                </Stat>
              </Stats>
            </Card>
          ))}
          {loans.length === 0 ? (
            <EmptyCard
              icon={Landmark}
              title={t("wealth.loans.empty")}
              action={add}
              hint={t("wealth.loans.explained")}
            />
          ) : (
            <ListCard title={t("wealth.loans.title")} actions={add}>
              {loans.map((loan) => (
                <LoanRow key={loan.liability} loan={loan} />
              ))}
            </ListCard>
          )}
          <Payoff />
          <Notes warnings={warnings} except={["no_loans", "loan_fields_missing"]} />
        </>
      )}
    </Loaded>
  );
}

function LoanRow({ loan }: { loan: Loan }) {
  const nameOf = useNameOf();
  const { liability, kind, rate_pct, end_date, capital_due, monthly_payment, currency, lease } = loan;
  const details = [
    loan.terms.lender,
    rate_pct !== null && rate(rate_pct),
    end_date && t("wealth.loans.until", { month: month(monthOf(end_date), "short") }),
  ];
  const amount = <Money value={lease ? lease.commitment : capital_due} currency={currency} />;
  return (
    <Row
      icon={<Emblem icon={ICONS[kind]} color={kind === "mortgage" ? "var(--blue)" : "var(--orange)"} />}
      title={withBadge(nameOf(loan), <Standing {...loan} />)}
      open={`/wealth/loans/${liability}`}
      detail={details.filter(Boolean).join(" · ")}
      value={lease ? rich("wealth.loans.of_rents", { amount }) : amount}
      valueDetail={monthly_payment ? t("plan.a_month", { amount: money(monthly_payment, currency) }) : undefined}
    />
  );
}

function Standing({ ended, alerts, missing, lease }: Loan) {
  if (ended) return <Badge tone="good">{t("wealth.ended")}</Badge>;
  if (alerts.length > 0) return <Badge tone="bad">{t("wealth.loans.alerts", { count: alerts.length })}</Badge>;
  if (lease?.reminder === "due" || lease?.reminder === "urgent")
    return <Badge tone="warn">{t("wealth.loans.ends_soon")}</Badge>;
  return missing.length > 0 && <Badge>{t("wealth.loans.incomplete")}</Badge>;
}
