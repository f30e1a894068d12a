import { day } from "../../../format/dates.ts";
import { money } from "../../../format/figures.ts";
import { t } from "../../../messages/text.ts";
import { Card } from "../../../ui/card.tsx";
import { Facts, Meter, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { MoneyStat } from "../../../ui/money.tsx";
import { Callout } from "../../../ui/states.tsx";
import type { Loan } from "../names.ts";
import { RecordOdometer } from "./record.tsx";

type Terms = NonNullable<Loan["lease"]>;

const km = (distance: number) => t("wealth.lease.km", { distance });

export function Lease({ loan, lease }: { loan: Loan; lease: Terms }) {
  const { end_date, rents_left: rents, commitment, residual_value, decide_from, reminder } = lease;
  const { currency } = loan;
  return (
    <>
      {(reminder === "due" || reminder === "urgent") && end_date && (
        <Callout tone={reminder === "urgent" ? "bad" : "warn"}>
          {t("wealth.lease.decide_now", { date: day(end_date) })}
        </Callout>
      )}
      <Card>
        <Stats>
          <MoneyStat label={t("wealth.rent")} value={loan.monthly_payment} currency={currency} />
          <Stat label={t("wealth.lease.left")} note={rents !== null && t("wealth.lease.rents", { rents })}>
            <Money value={commitment} currency={currency} />
          </Stat>
          {residual_value !== null && (
            <MoneyStat label={t("wealth.lease.to_buy")} value={residual_value} currency={currency} />
          )}
          {end_date && (
            <Stat
              label={loan.ended ? t("wealth.ended") : t("wealth.ends")}
              note={reminder === "not_yet" && decide_from && t("wealth.lease.decide_from", { date: day(decide_from) })}
            >
              {day(end_date)}
            </Stat>
          )}
        </Stats>
      </Card>
    </>
  );
}

export function MileageCard({ loan }: { loan: Loan }) {
  const mileage = loan.lease?.mileage;
  return (
    <Card
      title={t("wealth.lease.mileage")}
      lead={mileage && t("wealth.lease.pace", { date: day(mileage.read_on) })}
      actions={<RecordOdometer loan={loan} />}
    >
      {mileage ? (
        <Mileage mileage={mileage} currency={loan.currency} />
      ) : (
        <p className="quiet">{t("wealth.lease.explained")}</p>
      )}
    </Card>
  );
}

function Mileage({ mileage, currency }: { mileage: NonNullable<Terms["mileage"]>; currency: string }) {
  const { km_a_year, limit_km, projected_km, excess_km, excess_cost } = mileage;
  const cost = excess_cost === null ? "none" : money(excess_cost, currency, { whole: true });
  return (
    <>
      {projected_km !== null && limit_km !== null && (
        <Meter
          value={projected_km}
          max={Math.max(projected_km, limit_km)}
          mark={limit_km}
          color={excess_km ? "var(--red)" : undefined}
        />
      )}
      <Facts
        lines={[
          [t("wealth.lease.yearly"), km(km_a_year)],
          projected_km !== null && [t("wealth.lease.by_end"), km(projected_km)],
          limit_km !== null && [t("wealth.lease.allowed"), km(limit_km)],
          excess_km ? [t("wealth.lease.over"), t("wealth.lease.excess", { km: excess_km, cost })] : null,
        ]}
      />
    </>
  );
}
