import { type CategoryId, groupOf } from "../../base/categories/tree.ts";
import { CONTRACT_KINDS, type Contract } from "../../home/memory/schemas/contract.ts";
import type { Series } from "../recurring/series.ts";
import { isInsurance, kindOf } from "./cancellation/kinds.ts";

export const SUBSCRIPTION_GROUPS = [
  "streaming_media",
  "software_cloud",
  "telecom",
  "memberships",
  "other_subscriptions",
  "insurance",
  "energy_utilities",
] as const;

export type SubscriptionGroup = (typeof SUBSCRIPTION_GROUPS)[number];
export type ServiceKind = NonNullable<Contract["kind"]>;

const GROUP_OF_KIND: Record<ServiceKind, SubscriptionGroup> = {
  streaming: "streaming_media",
  software: "software_cloud",
  telecom: "telecom",
  membership: "memberships",
  other: "other_subscriptions",
  insurance_home: "insurance",
  insurance_car: "insurance",
  insurance_health: "insurance",
  insurance_other: "insurance",
  health: "insurance",
  energy: "energy_utilities",
  water: "energy_utilities",
};

const NEVER = /^(?:housing\.(?:rent|property_tax)$|kids\.school$|taxes\.)/;

/** The kind of service that a series pays for. Null for a loan, rent, tax, school and all else that is no service. */
export function serviceKindOf(series: Series): ServiceKind | null {
  const { direction, kind, flow, category, contract } = series;
  const isCost = direction === "out" && flow === "spending" && (kind === "bill" || kind === "subscription");
  if (!isCost || NEVER.test(category ?? "")) return null;
  const known = kindOf(contract, series).kind;
  const plain = CONTRACT_KINDS.find((each) => each === known);
  if (plain) return plain;
  if (isInsurance(known) || groupOf(category ?? "") === "insurance") return "insurance_other";
  return contract || kind === "subscription" ? "other" : null;
}

/** A service's group. The press is a kind of contract like any other, but is listed with the media. */
export function groupOfService(kind: ServiceKind, category: CategoryId | null = null): SubscriptionGroup {
  return kind === "other" && category === "subscriptions.news_media" ? "streaming_media" : GROUP_OF_KIND[kind];
}

/** Whether the household could simply do without. */
export function isDiscretionary(group: SubscriptionGroup): boolean {
  return group !== "telecom" && group !== "insurance" && group !== "energy_utilities";
}
