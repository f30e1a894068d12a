import { sumBy } from "../../../base/collections/group.ts";
import { applyRate } from "../../../base/money/apply-rate.ts";
import type { Asset } from "../../../home/memory/schemas/assets.ts";
import { type Claim, ruledOut } from "../claim.ts";
import type { Inquiry } from "../inquiry.ts";
import { commitmentOf } from "../rental/commitment.ts";
import { schemeOf } from "../rental/facts.ts";
import type { Property } from "../rental/property.ts";
import type { Assessment, Rule } from "../rule.ts";
import { propertiesIn } from "./regime.ts";

/** The whole reduction in percent, by the years of the commitment. */
type Rates = Record<number, number>;

const FULL_RATES: Rates = { 6: 12, 9: 18, 12: 21 };
const PINEL_BY_PURCHASE_YEAR: Record<string, Rates> = {
  2023: { 6: 10.5, 9: 15, 12: 17.5 },
  2024: { 6: 9, 9: 12, 12: 14 },
};
const PINEL_CLOSED = "2024-12-31";
const BASE = { most: 300_000, perSquareMetre: 5500 };

export const SCHEME_SENTENCES = {
  closed: "Pinel is closed to purchases made after 2024.",
  scheme_furnished: "The scheme requires an unfurnished letting.",
  outside: "The reduction does not run in this year.",
  first_year_inferred: "The first year of the reduction is inferred from the start of the commitment.",
  at_risk: "The rent or the tenant's income is above the recorded limit, which can forfeit the reduction.",
  last_year: "This is the last year of the reduction, unless the commitment is extended.",
};

export const RENTAL_SCHEME: Rule = {
  id: "rental-scheme",
  title: "Rental investment (Pinel, Denormandie)",
  kind: "reduction",
  years: [2025, 2026],
  source: "CGI art. 199 novovicies",
  confirmed: true,
  terms:
    "A share of the cost, counted up to 300,000 and 5,500 a square metre, spread over the commitment: 12%, 18% or 21% " +
    "for 6, 9 or 12 years, and less for a Pinel bought in 2023 or 2024. The owner's own recorded rates win.",
  documents: ["The deed and the letting commitment", "The lease", "The tenant's tax notice at signing"],
  concerns: (inquiry) => propertiesIn(inquiry).some(hasReduction),
  limited: true,
  assess: allReductions,
};

/** Whether a property is under Pinel or its twin for old buildings, Denormandie. */
export function isPinel(asset: Asset): boolean {
  return /\b(pinel|denormandie)\b/.test(schemeOf(asset) ?? "");
}

/** Whether a property's scheme gives a reduction, by law or by its owner's figures. */
export function hasReduction({ asset }: Property): boolean {
  return isPinel(asset) || Boolean(asset.commitment?.reduction_rate_pct ?? asset.commitment?.reduction_schedule);
}

/** One property's reduction for the year, and over its whole commitment. */
export function reductionOf(inquiry: Inquiry, property: Property): Assessment & { whole?: number } {
  const { asset } = property;
  if (isPinel(asset) && asset.furnished) return ruledOut(SCHEME_SENTENCES.scheme_furnished);
  if (schemeOf(asset)?.includes("pinel") && (asset.purchase_date ?? "") > PINEL_CLOSED)
    return ruledOut(SCHEME_SENTENCES.closed);

  const { base, ceiling } = baseOf(inquiry, asset);
  const rates = yearlyRates(inquiry, asset);
  const first = firstYear(inquiry, asset);
  const whole = base !== null && rates ? applyRate(base, sumBy(rates, Number)) : undefined;
  if (!rates || first === null) return { ratePct: null, ceiling, eligible: base, saving: null, whole };
  const ratePct = rates[inquiry.year - first];
  if (ratePct === undefined) return ruledOut(SCHEME_SENTENCES.outside);

  const checks = commitmentOf(property, inquiry.view.today);
  if ([checks?.rent_check.status, checks?.tenant_income_check].includes("over"))
    inquiry.notes.add(SCHEME_SENTENCES.at_risk);
  if (inquiry.year - first === rates.length - 1 && rates.length < 12) inquiry.notes.add(SCHEME_SENTENCES.last_year);
  return { ratePct, ceiling, eligible: base, saving: base === null ? null : applyRate(base, ratePct), whole };
}

function allReductions(claim: Claim): Assessment {
  const all = propertiesIn(claim)
    .filter(hasReduction)
    .map((property) => reductionOf(claim, property));
  const running = all.filter((each) => !each.ruledOut);
  if (running.length < 2) return running[0] ?? all[0] ?? ruledOut(SCHEME_SENTENCES.outside);
  const sum = (key: "eligible" | "saving") =>
    running.every((each) => each[key] === null) ? null : sumBy(running, (each) => each[key] ?? 0);
  return { ratePct: null, ceiling: null, eligible: sum("eligible"), saving: sum("saving") };
}

function baseOf({ money, lacks }: Inquiry, asset: Asset) {
  const { surface_m2, reduction_base_cap } = asset.commitment ?? {};
  const caps = [reduction_base_cap];
  if (isPinel(asset))
    caps.push(BASE.most, surface_m2 ? surface_m2 * BASE.perSquareMetre : lacks("surface_m2", asset.id));
  const known = caps.filter((cap) => cap != null);
  const cost = asset.purchase_price ?? lacks("purchase_price", asset.id);
  return {
    base: cost === null ? null : money(Math.min(cost, ...known)),
    ceiling: known.length > 0 ? money(Math.min(...known)) : null,
  };
}

function firstYear({ lacks, notes }: Inquiry, { id, commitment }: Asset): number | null {
  if (commitment?.reduction_first_year) return commitment.reduction_first_year;
  lacks("reduction_first_year", id);
  if (!commitment?.start_date) return null;
  notes.add(SCHEME_SENTENCES.first_year_inferred);
  return Number(commitment.start_date.slice(0, 4));
}

/** The percent of the base that each year gives, from the first on. */
function yearlyRates({ lacks }: Inquiry, asset: Asset): number[] | null {
  const { years, reduction_rate_pct, reduction_schedule, extension } = asset.commitment ?? {};
  if (reduction_schedule?.length)
    return reduction_schedule.flatMap((step) => spread(step.yearly_rate_pct * step.years, step.years));
  if (!years) return lacks("commitment_years", asset.id);
  const law = legalRates(asset);
  const whole = reduction_rate_pct ?? law?.[years];
  if (whole === undefined) return lacks(isPinel(asset) && !law ? "purchase_date" : "reduction_rate_pct", asset.id);

  // By law, twelve years are nine and then three at a lower rate.
  const first =
    law && years === 12 && whole === law[12] ? [...spread(law[9] ?? 0, 9), ...steps(law, 9, 3)] : spread(whole, years);
  if (extension?.decision !== "extend") return first;
  if (!extension.years) return lacks("extension_years", asset.id) ?? first;
  if (extension.additional_rate_pct != null)
    return [...first, ...spread(extension.additional_rate_pct, extension.years)];
  return [...first, ...steps(law ?? {}, years, extension.years)];
}

function legalRates(asset: Asset): Rates | undefined {
  if (!isPinel(asset)) return undefined;
  if (/denormandie|pinel\s*(\+|plus)/.test(schemeOf(asset) ?? "")) return FULL_RATES;
  return asset.purchase_date ? (PINEL_BY_PURCHASE_YEAR[asset.purchase_date.slice(0, 4)] ?? FULL_RATES) : undefined;
}

// An extension goes three years at a time.
function steps(law: Rates, after: number, years: number): number[] {
  const [from, to] = [law[after], law[after + 3]];
  if (years < 3 || from === undefined || to === undefined) return [];
  return [...spread(to - from, 3), ...steps(law, after + 3, years - 3)];
}

// No scheme runs longer, and a mistyped length must not fill the memory.
const MOST_YEARS = 50;

function spread(pct: number, years: number): number[] {
  return Array.from({ length: Math.min(years, MOST_YEARS) }, () => pct / years);
}
