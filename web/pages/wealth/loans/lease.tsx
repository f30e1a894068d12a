import { day } from "../../../format/dates.ts";
import { count, money, number } from "../../../format/figures.ts";
import { Card } from "../../../ui/card.tsx";
import { Facts, Meter, Money, Stat, Stats } from "../../../ui/figures.tsx";
import { Callout } from "../../../ui/states.tsx";
import type { Loan } from "../names.ts";
import { RecordOdometer } from "./record.tsx";

type Terms = NonNullable<Loan["lease"]>;

const km = (distance: number) => `${number(distance)} km`;

export function Lease({ loan, lease }: { loan: Loan; lease: Terms }) {
  const { end_date, rents_left, commitment, residual_value, decide_from, reminder } = lease;
  const { currency } = loan;
  return (
    <>
      {(reminder === "due" || reminder === "urgent") && end_date && (
        <Callout tone={reminder === "urgent" ? "bad" : "warn"}>
          It ends on {day(end_date)}. Decide now what comes next.
        </Callout>
      )}
      <Card>
        <Stats>
          <Stat label="Rent">
            <Money value={loan.monthly_payment} currency={currency} />
          </Stat>
          <Stat label="Left to pay" note={rents_left !== null && count(rents_left, "rent")}>
            <Money value={commitment} currency={currency} />
          </Stat>
          {residual_value !== null && (
            <Stat label="To buy it at the end">
              <Money value={residual_value} currency={currency} />
            </Stat>
          )}
          {end_date && (
            <Stat
              label={loan.ended ? "Ended" : "Ends"}
              note={reminder === "not_yet" && decide_from && `Decide from ${day(decide_from)}`}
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
  const { currency } = loan;
  const mileage = loan.lease?.mileage;
  return (
    <Card
      title="Mileage"
      lead={mileage && `At the pace up to ${day(mileage.read_on)}.`}
      actions={<RecordOdometer loan={loan} />}
    >
      {mileage ? (
        <Mileage {...mileage} currency={currency} />
      ) : (
        <p className="quiet">
          With the odometer at the start and a later reading, you see whether you will stay within the limit.
        </p>
      )}
    </Card>
  );
}

function Mileage({
  km_a_year,
  limit_km,
  projected_km,
  excess_km,
  excess_cost,
  currency,
}: NonNullable<Terms["mileage"]> & { currency: string }) {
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
          ["A year", km(km_a_year)],
          projected_km !== null && ["By the end", km(projected_km)],
          limit_km !== null && ["Allowed", km(limit_km)],
          excess_km
            ? [
                "Over the limit",
                km(excess_km) +
                  (excess_cost === null ? "" : `, or about ${money(excess_cost, currency, { whole: true })}`),
              ]
            : null,
        ]}
      />
    </>
  );
}
