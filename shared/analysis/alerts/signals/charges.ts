import { addDays } from "../../../base/dates/dates.ts";
import { labelOf } from "../../../base/messages/labels.ts";
import { type PriceChange, priceChangesOf } from "../../recurring/price-changes.ts";
import { anomaliesIn } from "../../spending/anomalies/anomalies.ts";
import type { Anomaly } from "../../spending/anomalies/anomaly.ts";
import { describeAnomaly } from "../../spending/anomalies/describe.ts";
import { NEWS_DAYS, type SignalSource } from "../signal.ts";
import { linkTo, wordingOf } from "../wording.ts";

const HEADINGS: Record<Anomaly["type"], (name: string) => string> = {
  category_spike: (name) => `${name}: far more than in a usual month`,
  duplicate_charge: (name) => `${name} may have charged twice`,
  new_merchant: (name) => `A large first payment to ${name}`,
  large_transaction: (name) => `A large payment to ${name}`,
  large_for_merchant: (name) => `A large payment to ${name}`,
  rapid_repeat: (name) => `A run of charges from ${name}`,
};

/** The recent anomalies that are more than mild and were not dismissed. */
export const unusualCharges: SignalSource = (view) => {
  const wording = wordingOf(view);
  const recent = anomaliesIn(view, {}, { from: addDays(view.today, -NEWS_DAYS), to: view.today });
  return recent
    .filter(({ id, severity }) => severity !== "low" && !view.ledger.dismissed.has(id))
    .filter((anomaly) => !isToldByItsPayment(anomaly, recent))
    .map((anomaly) => {
      const { id, type, severity, month, date, category, evidence, excessMinor, currency } = anomaly;
      return {
        kind: "unusual_charge",
        key: id,
        severity,
        title: HEADINGS[type](month ? labelOf(category) : (evidence[0]?.merchant.name ?? "")),
        detail: `${month ? "" : `${wording.day(date)}: `}${describeAnomaly(anomaly, wording)}`,
        amount: [month ? excessMinor : anomaly.amountMinor, currency],
        link: month ? `/transactions?${new URLSearchParams({ category, month })}` : linkTo(evidence),
      };
    });
};

// One large payment makes its month a spike too, and is not news a second time when the month closes.
function isToldByItsPayment({ month, evidence, excessMinor }: Anomaly, all: Anomaly[]): boolean {
  const explains = (other: Anomaly) =>
    !other.month &&
    other.severity !== "low" &&
    other.excessMinor * 2 >= excessMinor &&
    other.evidence.some((payment) => evidence.includes(payment));
  return month !== undefined && all.some(explains);
}

/** The rises in what is paid that a later payment has lately confirmed. */
export const priceIncreases: SignalSource = (view) => {
  const { money, day } = wordingOf(view);
  return priceChangesOf(view)
    .filter(
      ({ series, confirmed, dismissed, yearlyMinor }) =>
        series.direction === "out" && confirmed && !dismissed && yearlyMinor < 0,
    )
    .filter((change) => confirmedOn(change) >= addDays(view.today, -NEWS_DAYS))
    .map(({ id, series: { merchant, currency, fixed }, payment, beforeMinor, afterMinor, yearlyMinor }) => ({
      kind: "price_increase",
      key: id,
      severity: "medium",
      title: `${merchant.name} went up to ${fixed ? "" : "about "}${money(-afterMinor, currency)}`,
      detail: `It was ${money(-beforeMinor, currency)} before ${day(payment.date)}. That is ${money(-yearlyMinor, currency)} more a year.`,
      amount: [-yearlyMinor, currency],
      link: "/subscriptions/recurring",
    }));
};

// A fixed price is confirmed by its second payment, and a bill that varies by its third.
function confirmedOn({ series: { payments, fixed }, payment }: PriceChange) {
  return (payments[payments.indexOf(payment) + (fixed ? 1 : 2)] ?? payment).date;
}
