import { addDays } from "../../../base/dates/dates.ts";
import { money } from "../../../base/money/amount.ts";
import { type PriceChange, priceChangesOf } from "../../recurring/price-changes.ts";
import { anomaliesIn } from "../../spending/anomalies/anomalies.ts";
import type { Anomaly } from "../../spending/anomalies/anomaly.ts";
import { describeAnomaly } from "../../spending/anomalies/describe.ts";
import { linkTo, NEWS_DAYS, type SignalSource, says } from "../signal.ts";

/** The recent anomalies that are more than mild and were not dismissed. */
export const unusualCharges: SignalSource = (view) => {
  const recent = anomaliesIn(view, {}, { from: addDays(view.today, -NEWS_DAYS), to: view.today });
  return recent
    .filter(({ id, severity }) => severity !== "low" && !view.ledger.dismissed.has(id))
    .filter((anomaly) => !isToldByItsPayment(anomaly, recent))
    .map((anomaly) => {
      const { id, type, severity, month, date, category, evidence, excessMinor, currency } = anomaly;
      const about = { kind: "unusual_charge", key: id, severity } as const;
      const what = describeAnomaly(anomaly);
      if (month) {
        const link = `/transactions?${new URLSearchParams({ category, month })}`;
        return { ...about, ...says("spike", { category, what }), amount: [excessMinor, currency], link };
      }
      const words = says("charge", { type, merchant: evidence[0]?.merchant.name ?? "", date, what });
      return { ...about, ...words, amount: [anomaly.amountMinor, currency], link: linkTo(evidence) };
    });
};

// Whether one payment that has its own alert explains half of a month's spike. The spike then gets no second alert.
function isToldByItsPayment({ month, evidence, excessMinor }: Anomaly, all: Anomaly[]): boolean {
  const explains = (other: Anomaly) =>
    !other.month &&
    other.severity !== "low" &&
    other.excessMinor * 2 >= excessMinor &&
    other.evidence.some((payment) => evidence.includes(payment));
  return month !== undefined && all.some(explains);
}

/** The rises in what is paid that a later payment has lately confirmed. */
export const priceIncreases: SignalSource = (view) =>
  priceChangesOf(view)
    .filter(
      ({ series, confirmed, dismissed, yearlyMinor }) =>
        series.direction === "out" && confirmed && !dismissed && yearlyMinor < 0,
    )
    .filter((change) => confirmedOn(change) >= addDays(view.today, -NEWS_DAYS))
    .map(({ id, series: { merchant, currency, fixed }, payment, beforeMinor, afterMinor, yearlyMinor }) => ({
      kind: "price_increase",
      key: id,
      severity: "medium",
      ...says("price_rise", {
        merchant: merchant.name,
        fixed,
        date: payment.date,
        before: money(-beforeMinor, currency),
        after: money(-afterMinor, currency),
        yearly: money(-yearlyMinor, currency),
      }),
      amount: [-yearlyMinor, currency],
      link: "/subscriptions/recurring",
    }));

// A fixed price is confirmed by its second payment, and a bill that varies by its third.
function confirmedOn({ series: { payments, fixed }, payment }: PriceChange) {
  return (payments[payments.indexOf(payment) + (fixed ? 1 : 2)] ?? payment).date;
}
