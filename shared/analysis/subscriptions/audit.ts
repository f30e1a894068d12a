import { groupBy, sumBy } from "../../base/collections/group.ts";
import { addDays, daysBetween } from "../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { latestOf } from "../recurring/pattern.ts";
import { priceChangesOf } from "../recurring/price-changes.ts";
import type { Series } from "../recurring/series.ts";
import { currencyOfItem } from "../scope/manual-totals.ts";
import { isDiscretionary } from "./groups.ts";
import { activeSubscriptions, type Subscription } from "./inventory.ts";
import { contradictedDecisions } from "./tracker.ts";
import { USAGE_SIGNALS } from "./usage.ts";
import { endsPayments } from "./verify.ts";

export const SIGNALS = [
  "still_charged",
  "marked_to_cancel",
  "duplicate_amount",
  ...USAGE_SIGNALS,
  "overlap",
  "price_increase",
  "compare_offers",
  "usage_unknown",
  "no_contract",
] as const;

type Signal = (typeof SIGNALS)[number];

/** What the audit found about one active subscription. */
export interface Finding {
  subscription: Subscription;
  /** The weightiest first. */
  signals: Signal[];
  overlaps: Subscription[];
  duplicates: Subscription[];
  /** What the last twelve months' price changes add to a year. */
  riseMinor: Minor;
  /** A rule of thumb for a year's saving. */
  lowMinor: Minor;
  highMinor: Minor;
}

type Percents = [low: number, high: number];

/** A finding for each active subscription, largest possible saving first. Other currencies follow the household's. */
export function auditOf(view: HouseholdView): Finding[] {
  const active = activeSubscriptions(view);
  const findings = active.map((subscription) => findingOn(view, subscription, active));
  const byCurrency = groupBy(
    findings.sort((a, b) => b.highMinor - a.highMinor),
    ({ subscription }) => subscription.currency,
  );
  const own = byCurrency.get(currencyOfItem(view)) ?? [];
  return [own, ...[...byCurrency.values()].filter((list) => list !== own)].flat();
}

function findingOn(view: HouseholdView, subscription: Subscription, active: Subscription[]): Finding {
  const { contract, usage, usageSignal, group, yearlyMinor } = subscription;
  const overlaps = active.filter((other) => doOverlap(subscription, other));
  const duplicates = active.filter((other) =>
    other.series.some((theirs) => subscription.series.some((own) => mayBeTwins(own, theirs))),
  );
  const riseMinor = riseOf(view, subscription);
  const holds: Record<Signal, boolean> = {
    still_charged: contradictedDecisions(view).some(
      ({ subject, decision }) => subject?.subscription === subscription && endsPayments(decision),
    ),
    marked_to_cancel: contract?.keep === false,
    duplicate_amount: duplicates.length > 0,
    unused_60_days: usageSignal === "unused_60_days",
    paid_but_never_used: usageSignal === "paid_but_never_used",
    overlap: overlaps.length > 0,
    price_increase: riseMinor > 0,
    compare_offers: marketRange(subscription) !== null,
    usage_unknown: isDiscretionary(group) && usage === null,
    no_contract: contract === null,
  };
  const signals = SIGNALS.filter((signal) => holds[signal]);
  const [low, high] = rangeOf(subscription, signals);
  const share = (percent: number) => roundHalfAway(((yearlyMinor ?? 0) * percent) / 100);
  const highMinor = Math.max(share(high), riseMinor);
  return { subscription, signals, overlaps, duplicates, riseMinor, lowMinor: share(low), highMinor };
}

function rangeOf(subscription: Subscription, signals: Signal[]): Percents {
  if (signals.includes("marked_to_cancel") || signals.includes("still_charged")) return [100, 100];
  if (signals.includes("duplicate_amount")) return [0, 100];
  if (signals.length > 0 && isDiscretionary(subscription.group)) return [30, 100];
  return marketRange(subscription) ?? [0, 0];
}

// Water has no range: a household cannot choose its supplier.
function marketRange({ group, kind }: Subscription): Percents | null {
  if (group === "telecom") return [10, 40];
  if (group === "insurance") return [5, 25];
  return kind === "energy" ? [5, 15] : null;
}

// By category, which is finer than the group: music is no substitute for films.
function doOverlap(a: Subscription, b: Subscription): boolean {
  const [one, other] = [a.series[0] as Series, b.series[0] as Series];
  const areOfAKind = a.group === b.group && one.category !== null && one.category === other.category;
  return isDiscretionary(a.group) && areOfAKind && one.merchant.key !== other.merchant.key;
}

function mayBeTwins(a: Series, b: Series): boolean {
  if (a === b) return false;
  if (a.merchant.key === b.merchant.key && a.account !== b.account) return true;
  if (a.currency !== b.currency || a.expectedMinor !== b.expectedMinor) return false;
  // One of the two may have been paid this month, and the other not yet.
  const [earlier, later] = latestOf(a.payments).date <= latestOf(b.payments).date ? [a, b] : [b, a];
  const { date } = latestOf(earlier.payments);
  return later.payments.slice(-2).some((payment) => Math.abs(daysBetween(date, payment.date)) <= 1);
}

function riseOf(view: HouseholdView, { series }: Subscription): Minor {
  const since = addDays(view.today, -365);
  const recent = priceChangesOf(view).filter(
    (change) => series.includes(change.series) && !change.dismissed && change.payment.date >= since,
  );
  const rise = sumBy(recent, ({ yearlyMinor }) => -yearlyMinor);
  return Math.max(0, rise);
}
