import { Link } from "wouter";
import { day } from "../../../format/dates.ts";
import { money, percent } from "../../../format/figures.ts";
import { rich, t } from "../../../messages/text.ts";
import { Amounts } from "../../../ui/amounts.tsx";
import { Card } from "../../../ui/card.tsx";
import { Badge, Facts } from "../../../ui/figures.tsx";
import { Callout } from "../../../ui/states.tsx";
import { rate, useNameOf } from "../names.ts";
import type { Section } from "./section.ts";

const TONES = { within: "good", over: "bad", unknown: undefined } as const;
const verdict = (check: keyof typeof TONES) => <Badge tone={TONES[check]}>{t(`wealth.check.${check}`)}</Badge>;

export function Equity({ indicators, currency }: Section<"indicators">) {
  const nameOf = useNameOf();
  const { value, value_stale, capital_due, equity, loan_to_value_pct: share, market_rate: market, loans } = indicators;
  return (
    <Card title={t("wealth.equity.title")}>
      <Amounts
        currency={currency}
        lines={[
          [t("wealth.equity.value", { old: value_stale }), value],
          [t("wealth.schedule.closing"), capital_due],
        ]}
        total={[t("wealth.equity.yours"), equity]}
      />
      <Facts
        lines={[
          share !== null && [t("wealth.equity.share"), percent(share)],
          market && [t("wealth.equity.market", market), rate(market.rate_pct)],
        ]}
      />
      {loans.map(({ loan, rate_pct, worth_renegotiating: worth, estimated_interest_saved: saved }) => (
        <p key={loan} className="small">
          {rich("wealth.equity.loan", {
            loan: (
              <Link href={`/wealth/loans/${loan}`}>
                {loans.length > 1 ? nameOf({ liability: loan }) : t("wealth.equity.its_loan")}
              </Link>
            ),
            rate: rate_pct === null ? "none" : rate(rate_pct),
            worth: worth ?? "unknown",
          })}{" "}
          {worth && saved !== null && t("wealth.equity.saving", { amount: money(saved, currency, { whole: true }) })}
        </p>
      ))}
    </Card>
  );
}

export function Commitment({ scheme, currency }: Section<"scheme">) {
  const { start, end, days_left, decision, extension_years, reminder, rent_check: rent, tenant_income_check } = scheme;
  const isOver = (days_left ?? 0) < 0;
  const cap = rent.limit === null ? "none" : money(rent.limit, currency);
  return (
    <Card title={t("wealth.scheme.title")}>
      {reminder && (
        <Callout tone={reminder === "low" ? undefined : "warn"}>
          {t("wealth.scheme.decide", { days: days_left ?? 0 })}
        </Callout>
      )}
      <Facts
        lines={[
          start !== null && [t("wealth.started"), day(start)],
          end !== null && [isOver ? t("wealth.ended") : t("wealth.ends"), day(end)],
          [t("wealth.scheme.extension"), t("wealth.scheme.decision", { decision, years: extension_years ?? 0 })],
          [t("wealth.scheme.cap", { cap }), verdict(rent.status)],
          [t("wealth.scheme.tenant"), verdict(tenant_income_check)],
        ]}
      />
    </Card>
  );
}
