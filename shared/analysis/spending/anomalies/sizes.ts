import type { CategoryId } from "../../../base/categories/tree.ts";
import { memoize } from "../../../base/collections/memoize.ts";
import { median } from "../../../base/collections/statistics.ts";
import { addDays, daysBetween, type IsoMonth } from "../../../base/dates/dates.ts";
import { monthsEnding, within } from "../../../base/dates/periods.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { Entry } from "../../../view/household/entries.ts";
import { seriesOf } from "../../recurring/recurring.ts";
import { coverageOf } from "../../scope/coverage.ts";
import type { History } from "../averages/history.ts";
import { cellsUnder } from "../averages/usual.ts";
import { type Anomaly, aboutPayments, type Severity, severityOf } from "./anomaly.ts";
import { dealingsWith, firstSeenOn, isCharge } from "./merchants.ts";

/** How long a merchant stays new, and how long an account must be known before any of its merchants can be. */
const DAYS_AS_NEW = 60;

const FEWEST_IN_CATEGORY = 8;
const FEWEST_AT_MERCHANT = 3;
const LATEST_AT_MERCHANT = 200;

/** A month's payments that are large for a new merchant, for a familiar one or for their category. */
export function largePaymentsIn(history: History, month: IsoMonth): Anomaly[] {
  const { view, currency } = history;
  const isUnplanned = (entry: Entry) => isCharge(entry) && !seriesOf(view, entry.transaction);
  const paymentsIn = (each: IsoMonth, category?: CategoryId) =>
    cellsUnder(history.sheet(each), category).flatMap(({ entries }) => entries.filter(isUnplanned));
  const normOf = memoize((category: CategoryId) =>
    normOfSizes(monthsEnding(month, 12).flatMap((each) => paymentsIn(each, category).map(sizeOf))),
  );
  const smallest = scaledThreshold(100, currency);

  const judge = (payment: Entry): Anomaly[] => {
    if (isAtNewMerchant(history, payment)) {
      const severity = sizeOf(payment) >= scaledThreshold(450, currency) ? "high" : "medium";
      return [finding(payment, "new_merchant", severity)];
    }
    const own = normAtMerchant(history, payment);
    const norm = own ?? normOf(payment.category);
    const limit = Math.max(norm?.limit ?? Number.POSITIVE_INFINITY, smallest);
    if (sizeOf(payment) < limit) return [];
    const severity = severityOf(sizeOf(payment) / limit, 1.5, 3);
    return [finding(payment, own ? "large_for_merchant" : "large_transaction", severity, norm?.usual)];
  };
  return paymentsIn(month).flatMap((payment) => (sizeOf(payment) >= smallest ? judge(payment) : []));
}

function sizeOf({ amountMinor }: Entry): Minor {
  return -amountMinor;
}

function finding(payment: Entry, type: Anomaly["type"], severity: Severity, usualMinor?: Minor): Anomaly {
  const amounts = { amountMinor: sizeOf(payment), usualMinor, excessMinor: sizeOf(payment) - (usualMinor ?? 0) };
  return { ...aboutPayments("size", [payment]), type, severity, ...amounts };
}

/** Whether a payment is the first large one at a merchant that has only just appeared. */
function isAtNewMerchant({ view, currency }: History, payment: Entry): boolean {
  const first = firstSeenOn(view, payment.transaction);
  if (first === null || daysBetween(first, payment.date) > DAYS_AS_NEW) return false;
  const { openedOn, periods = [] } = coverageOf(view).get(payment.transaction.account) ?? {};
  const knownFrom = openedOn ? view.transactions[0]?.date : periods[0]?.from;
  if (daysBetween(knownFrom ?? first, first) < DAYS_AS_NEW) return false;
  const large = scaledThreshold(150, currency);
  return dealingsWith(view, payment).find((entry) => sizeOf(entry) >= large) === payment;
}

/**
 * The usual payment at a familiar merchant, and the size from which one is large. Null with too few payments. It
 * replaces the category's norm, by which every big weekly shop would look large.
 */
function normAtMerchant({ view }: History, payment: Entry) {
  const yearBefore = { from: addDays(payment.date, -365), to: addDays(payment.date, -1) };
  const sizes = within(dealingsWith(view, payment), yearBefore).slice(-LATEST_AT_MERCHANT).filter(isCharge).map(sizeOf);
  if (sizes.length < FEWEST_AT_MERCHANT) return null;
  const usual = roundHalfAway(median(sizes) ?? 0);
  return { usual, limit: Math.max(3 * usual, 1.5 * Math.max(...sizes)) };
}

function normOfSizes(sizes: Minor[]) {
  if (sizes.length < FEWEST_IN_CATEGORY) return null;
  const sorted = sizes.toSorted((a, b) => a - b);
  const half = Math.floor(sorted.length / 2);
  const [lower, upper] = [median(sorted.slice(0, half)) ?? 0, median(sorted.slice(-half)) ?? 0];
  const usual = roundHalfAway(median(sorted) ?? 0);
  return { usual, limit: Math.max(upper + 3 * (upper - lower), 3 * usual) };
}
