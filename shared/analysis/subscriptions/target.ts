import { oncePer } from "../../base/collections/memoize.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { finderByMarks, markOf } from "../recurring/decisions.ts";
import { RECENT_PAYMENTS } from "../recurring/learn-schedule.ts";
import { recurringOf } from "../recurring/recurring.ts";
import type { Series } from "../recurring/series.ts";
import { perMonth, requireSubscription, type Subscription, subscriptionsOf } from "./inventory.ts";

/** How a stored offer or decision names its service. */
export interface Target {
  seriesId: string | null;
  contractId: string | null;
  marks: string[];
  currency: string;
}

/** The subscription that a stored offer or decision is about, and its series if it is about just one. */
export interface Subject {
  subscription: Subscription;
  series: Series | null;
}

/** The subject that a ref names. A contract that has several series names none of them. */
export function subjectNamed(view: HouseholdView, ref: string): Subject {
  const subscription = requireSubscription(view, ref);
  const only = subscription.series.length === 1 ? subscription.series[0] : null;
  return { subscription, series: subscription.everySeries.find(({ id }) => id === ref) ?? only ?? null };
}

/** What to store, in order to find a subject again. */
export function targetOf({ subscription, series }: Subject): Target {
  return {
    seriesId: series?.id ?? null,
    contractId: subscription.contract?.id ?? null,
    marks: series?.payments.slice(-RECENT_PAYMENTS).map(markOf) ?? [],
    currency: subscription.currency,
  };
}

/** A stored target's subject: by its series' id, else by its payments, else by its contract. Null if all are gone. */
export function subjectOf(view: HouseholdView, target: Target): Subject | null {
  const series = recurringOf(view).find(({ id }) => id === target.seriesId) ?? seriesByMarks(view)(target.marks);
  const all = subscriptionsOf(view).filter(({ currency }) => currency === target.currency);
  const paying = series && all.find(({ everySeries }) => everySeries.includes(series));
  if (paying) return { subscription: paying, series };
  const subscription = all.find(({ contract }) => contract && contract.id === target.contractId);
  if (!subscription) return null;
  return { subscription, series: subscription.series.length === 1 ? (subscription.series[0] as Series) : null };
}

/** Whether two subjects are one. */
export function isSameSubject(a: Subject | null, b: Subject | null): boolean {
  return a !== null && a.subscription === b?.subscription && a.series === b.series;
}

/** What a subject costs a month, or null if nothing says. */
export function monthlyCostOf({ subscription, series }: Subject): Minor | null {
  const yearly = series ? -series.yearlyMinor : subscription.yearlyMinor;
  return yearly === null ? null : perMonth(yearly);
}

const seriesByMarks = oncePer((view: HouseholdView) => finderByMarks(recurringOf(view)));
