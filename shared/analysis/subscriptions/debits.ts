import { paymentsPerYear } from "../../base/dates/cadence.ts";
import { within } from "../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import type { subscriptionDecisions } from "../../home/database/subscription-tables.ts";
import { isPaymentOf } from "../../view/classification/matching/payments.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { seriesOf } from "../recurring/recurring.ts";
import type { Series } from "../recurring/series.ts";
import type { Subject } from "./target.ts";

export type Decision = typeof subscriptionDecisions.$inferSelect;

// Wide enough for a new price, and narrow enough to leave out most purchases from the same merchant.
const LIKE_PRICE = 0.25;

/** A subject's debits from the day on which a decision takes effect, oldest first, pending ones included. */
export function debitsSince(view: HouseholdView, { subscription, series }: Subject, decision: Decision): Transaction[] {
  const later = within(view.transactions, { from: decision.effectiveOn });
  if (series) return later.filter((row) => seriesOf(view, row) === series || isStray(view, row, series, decision));
  const { merchant_match, amount_match } = subscription.contract ?? {};
  return merchant_match ? later.filter(isPaymentOf(merchant_match, amount_match)) : [];
}

/** What one payment of a series comes to a month. */
export function monthlyAmountOf({ amountMinor }: Transaction, series: Series): Minor {
  return roundHalfAway((-amountMinor * paymentsPerYear(series)) / 12);
}

// A charge that comes off its schedule, on another card or at a new price is outside the series, and counts all the same.
function isStray(view: HouseholdView, row: Transaction, series: Series, decision: Decision): boolean {
  if (row.merchant.key !== series.merchant.key || row.amountMinor >= 0 || row.currency !== series.currency)
    return false;
  const owner = seriesOf(view, row);
  if (owner?.payments.some(({ date }) => date < decision.effectiveOn)) return false;
  const isNear = (price: Minor) => Math.abs(monthlyAmountOf(row, series) - price) <= price * LIKE_PRICE;
  return isNear(decision.beforeMinor) || (decision.decision !== "switched" && isNear(decision.afterMinor));
}
