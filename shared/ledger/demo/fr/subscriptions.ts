import type { Dates } from "../memory-parts.ts";
import type { SubscriptionRecords } from "../script.ts";

/** Offers that the family found, from invented providers, and what it decided. The gym still charges. */
export function subscriptionRecords({ daysAgo, inMonths }: Dates): SubscriptionRecords {
  // biome-ignore format: two tables
  return {
    offers: [
      { contractId: "fibre", provider: "Fibrelle", offerName: "Fibre 1 Gb", monthlyMinor: 2999, switchingMinor: 4900,
        sourceUrl: "https://example.com/fibrelle", retrievedOn: daysAgo(6) },
      { contractId: "fibre", provider: "Ondéo", offerName: "Box Essentielle", monthlyMinor: 2499, switchingMinor: 4900,
        sourceUrl: "https://example.com/ondeo", retrievedOn: daysAgo(70) },
      { contractId: "home-insurance", provider: "Toitsûr", offerName: "Habitation Confort", monthlyMinor: 2850,
        switchingMinor: 0, sourceUrl: "https://example.com/toitsur", retrievedOn: daysAgo(12) },
    ],
    decisions: [
      { contractId: "canal", decision: "cancelled", state: "confirmed", source: "user",
        beforeMinor: 2799, afterMinor: 0, effectiveOn: inMonths(-7, 31) },
      { contractId: "gym", decision: "cancelled", state: "confirmed", source: "user",
        beforeMinor: 2999, afterMinor: 0, effectiveOn: daysAgo(45) },
      { contractId: "fibre", decision: "renegotiated", state: "proposed", source: "coach-llm",
        beforeMinor: 4299, afterMinor: 3499, effectiveOn: inMonths(1, 1) },
    ],
  };
}
