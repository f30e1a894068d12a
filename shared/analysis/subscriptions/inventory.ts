import { compareText, groupBy, sumBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { PACE } from "../../base/dates/cadence.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { fromMajor, type Minor, roundHalfAway } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { fold } from "../../base/text/words.ts";
import type { Contract } from "../../home/memory/schemas/contract.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { latestOf } from "../recurring/pattern.ts";
import { recurringOf } from "../recurring/recurring.ts";
import type { Series } from "../recurring/series.ts";
import { currencyOfItem } from "../scope/manual-totals.ts";
import { groupOfService, type ServiceKind, type SubscriptionGroup, serviceKindOf } from "./groups.ts";
import { type USAGE_SIGNALS, type Usage, usageOf, usageSignalOf } from "./usage.ts";

export const SUBSCRIPTION_STATUSES = ["active", "not_seen", "ended"] as const;
export const CONTRACT_STATUSES = ["on_file", "missing", "expired"] as const;

/** One service: its payments, its contract, or both. Costs have no sign. */
export interface Subscription {
  /** The contract's id, else the series'. */
  ref: string;
  name: string;
  kind: ServiceKind;
  group: SubscriptionGroup;
  /** `not_seen` is a contract that no series pays. */
  status: (typeof SUBSCRIPTION_STATUSES)[number];
  /** Those that go on, or the last one if none does. */
  series: Series[];
  /** With the ended ones. */
  everySeries: Series[];
  contract: Contract | null;
  contractStatus: (typeof CONTRACT_STATUSES)[number];
  currency: Currency;
  /** Null when neither a payment nor the contract gives it. */
  yearlyMinor: Minor | null;
  usage: Usage | null;
  usageSignal: (typeof USAGE_SIGNALS)[number] | null;
}

/** Every service, ended ones last, dearest first. */
export const subscriptionsOf = oncePer((view: HouseholdView): Subscription[] => {
  const services = recurringOf(view).filter(serviceKindOf);
  const paid = groupBy(services, ({ contract, id, currency }) => `${contract?.id ?? id} ${currency}`);
  const linked = new Set(recurringOf(view).map(({ contract }) => contract?.id));
  const rank = ({ status }: Subscription) => SUBSCRIPTION_STATUSES.indexOf(status);
  return [
    ...[...paid.values()].map((series) => fromSeries(view, series)),
    ...view.memory.contracts.filter(({ id }) => !linked.has(id)).map((contract) => fromContract(view, contract)),
  ].sort((a, b) => rank(a) - rank(b) || (b.yearlyMinor ?? 0) - (a.yearlyMinor ?? 0));
});

/** The services that are being paid for. */
export function activeSubscriptions(view: HouseholdView): Subscription[] {
  return subscriptionsOf(view).filter(({ status }) => status === "active");
}

/** The service with a contract's id, a series' id, or a name that no other has. */
export function requireSubscription(view: HouseholdView, ref: string): Subscription {
  const all = subscriptionsOf(view);
  const byId = all.find((one) => one.ref === ref || one.everySeries.some(({ id }) => id === ref));
  const [named, ...namesakes] = byId ? [byId] : all.filter(({ name }) => fold(name) === fold(ref));
  if (named && namesakes.length === 0) return named;
  throw userError("unknown_subscription.ref", { isShared: named !== undefined });
}

/** A yearly cost by the month. */
export function perMonth(yearlyMinor: Minor): Minor {
  return roundHalfAway(yearlyMinor / 12);
}

/** The cost of some services, for each currency apart. */
export function costsOf(subscriptions: Subscription[]) {
  return [...groupBy(subscriptions, ({ currency }) => currency)].map(([currency, own]) => {
    const yearly = sumBy(own, ({ yearlyMinor }) => yearlyMinor ?? 0);
    return { currency, count: own.length, monthly: perMonth(yearly), yearly };
  });
}

function fromSeries({ today }: HouseholdView, everySeries: Series[]): Subscription {
  const live = everySeries.filter(({ status }) => status !== "ended");
  const byLastPayment = everySeries.toSorted((a, b) =>
    compareText(latestOf(a.payments).date, latestOf(b.payments).date),
  );
  const series = live.length > 0 ? live : byLastPayment.slice(-1);
  const lead = series[0] as Series;
  const { contract, currency } = lead;
  const kind = serviceKindOf(lead) as ServiceKind;
  const usage = usageOf(contract);
  return {
    ref: contract?.id ?? lead.id,
    name: lead.merchant.name,
    kind,
    group: groupOfService(kind, lead.category),
    status: live.length > 0 ? "active" : "ended",
    series,
    everySeries,
    contract,
    contractStatus: contractStatusOf(contract, today),
    currency,
    yearlyMinor: sumBy(series, ({ yearlyMinor }) => -yearlyMinor),
    usage,
    usageSignal: live.length > 0 ? usageSignalOf(usage, today) : null,
  };
}

function fromContract(view: HouseholdView, contract: Contract): Subscription {
  const { amount, period } = contract.billing ?? {};
  const [kind, currency] = [contract.kind ?? "other", currencyOfItem(view)];
  return {
    ref: contract.id,
    name: contract.provider ?? contract.id,
    kind,
    group: groupOfService(kind),
    status: "not_seen",
    series: [],
    everySeries: [],
    contract,
    contractStatus: contractStatusOf(contract, view.today),
    currency,
    yearlyMinor: amount != null && period ? fromMajor(amount, currency) * PACE[period].perYear : null,
    usage: usageOf(contract),
    usageSignal: null,
  };
}

function contractStatusOf(contract: Contract | null, today: IsoDate): Subscription["contractStatus"] {
  if (!contract) return "missing";
  const ends = [contract.renewal ?? [], contract.commitment_end ?? []].flat();
  return ends.length > 0 && ends.every((date) => date < today) ? "expired" : "on_file";
}
