import type { CategoryId } from "../../../base/categories/tree.ts";
import { CONTRACT_KINDS, type Contract, SPECIAL_KINDS } from "../../../home/memory/schemas/contract.ts";
import type { Series } from "../../recurring/series.ts";

export const KINDS = [...CONTRACT_KINDS, ...SPECIAL_KINDS] as const;

/** What a contract is for, as finely as the law tells contracts apart. */
export type Kind = (typeof KINDS)[number];

/** The services that have no law of their own in most countries. */
export const SERVICES: Kind[] = ["streaming", "software", "membership", "other"];

/** Insurance against damage, liability or illness, which runs from year to year. */
export const GENERAL_INSURANCE: Kind[] = [
  "insurance_home",
  "insurance_car",
  "insurance_health",
  "insurance_addon",
  "insurance_other",
];

const BY_CATEGORY: Record<CategoryId, Kind> = {
  "housing.energy": "energy",
  "housing.water": "water",
  "housing.home_insurance": "insurance_home",
  "housing.property_insurance": "insurance_home",
  "transport.car_insurance": "insurance_car",
  "health.health_insurance": "insurance_health",
  "insurance.life": "insurance_life",
  "insurance.borrower": "insurance_borrower",
  "insurance.pet": "insurance_other",
  "insurance.other": "insurance_other",
  "subscriptions.telecom": "telecom",
  "subscriptions.video_streaming": "streaming",
  "subscriptions.music_streaming": "streaming",
  "subscriptions.software_cloud": "software",
  "subscriptions.news_media": "other",
  "subscriptions.memberships": "membership",
  "leisure.sports_activities": "membership",
};

/** The kind of contract that a series' category points to. Loans, rent, tax and school have none. */
export function kindOfSeries({ category, direction }: Series): Kind | null {
  return direction === "out" ? (BY_CATEGORY[category ?? ""] ?? null) : null;
}

/** The kind that a contract's file states, unless it is a catch-all and the payments say more. */
export function kindOf(contract: Contract | null, series: Series | null): { kind: Kind | null; inferred: boolean } {
  if (contract?.cancellation?.kind) return { kind: contract.cancellation.kind, inferred: false };
  const stated = contract?.kind ?? null;
  const seen = series && kindOfSeries(series);
  const isVague = stated === null || stated === "other" || stated === "health";
  const isFiner = isVague || (stated === "insurance_other" && isInsurance(seen));
  return seen && seen !== stated && isFiner ? { kind: seen, inferred: true } : { kind: stated, inferred: false };
}

export function isInsurance(kind: Kind | null): boolean {
  return kind?.startsWith("insurance") ?? false;
}
