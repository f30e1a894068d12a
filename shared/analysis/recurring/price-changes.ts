import { sumBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { PACE, paymentsPerYear } from "../../base/dates/cadence.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import { scaledThreshold } from "../../base/money/scale.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { changeBetween, type PriceStep } from "./amounts.ts";
import { findingId } from "./ids.ts";
import { recurringOf } from "./recurring.ts";
import type { Series } from "./series.ts";

/** A change of price or pay that is worth telling. For a bill that varies, the amounts are means of three payments. */
export interface PriceChange extends PriceStep {
  id: string;
  series: Series;
  /** What it does to a year's money: negative when the household is worse off. */
  yearlyMinor: Minor;
  dismissed: boolean;
}

const LEAST_CHANGE = { price: 0.03, pay: 0.05, varying: 0.2 };
const LEAST_AMOUNT = 0.5;
const WINDOW = 3;

/** The changes in the series that go on, dismissed ones included, largest yearly effect first. */
export const priceChangesOf = oncePer((view: HouseholdView): PriceChange[] =>
  recurringOf(view)
    .filter(({ status, kind }) => status !== "ended" && kind !== "transfer" && kind !== "card_payment")
    .flatMap((series) => changesIn(series).map((step) => changeOf(view, series, step)))
    .sort((a, b) => Math.abs(b.yearlyMinor) - Math.abs(a.yearlyMinor)),
);

function changeOf(view: HouseholdView, series: Series, step: PriceStep): PriceChange {
  const id = findingId("chg", step.payment.id);
  const yearlyMinor = (step.afterMinor - step.beforeMinor) * paymentsPerYear(series);
  return { ...step, id, series, yearlyMinor, dismissed: view.ledger.dismissed.has(id) };
}

function changesIn(series: Series): PriceStep[] {
  const { direction, fixed, priceSteps, currency } = series;
  const isAtLeast = (least: number) => (step: PriceStep) =>
    Math.abs(step.afterMinor - step.beforeMinor) >=
    Math.max(Math.round(least * Math.abs(step.beforeMinor)), scaledThreshold(LEAST_AMOUNT, currency));
  if (direction === "in") return priceSteps.filter(({ confirmed }) => confirmed).filter(isAtLeast(LEAST_CHANGE.pay));
  return (fixed ? priceSteps : driftIn(series)).filter(isAtLeast(LEAST_CHANGE.price));
}

function driftIn(series: Series): PriceStep[] {
  const { payments } = series;
  const way = driftAt(series, payments.length);
  if (way === 0) return [];
  // Dated by the first window that showed it, so that it keeps its id while it lasts.
  let end = payments.length;
  while (driftAt(series, end - 1) === way) end--;
  const amounts = { beforeMinor: meanUpTo(payments, end - WINDOW), afterMinor: meanUpTo(payments, payments.length) };
  return [{ payment: payments[end - WINDOW] as Transaction, ...amounts, confirmed: true }];
}

/** 1 if the three payments before `end` are much dearer than the three before them, -1 if much cheaper, else 0. */
function driftAt({ payments, cadence }: Series, end: number): number {
  if (end < 2 * WINDOW) return 0;
  // Winter's heating is dearer than autumn's every year, so it must also differ from last winter's.
  const earlierEnds = [end - WINDOW, end - Math.max(PACE[cadence].perYear, WINDOW)].filter((each) => each >= WINDOW);
  const changes = earlierEnds.map((each) => changeBetween(meanUpTo(payments, each), meanUpTo(payments, end)));
  if (changes.every((change) => change >= LEAST_CHANGE.varying)) return 1;
  return changes.every((change) => change <= -LEAST_CHANGE.varying) ? -1 : 0;
}

function meanUpTo(payments: readonly Transaction[], end: number): Minor {
  return roundHalfAway(sumBy(payments.slice(end - WINDOW, end), ({ amountMinor }) => amountMinor) / WINDOW);
}
