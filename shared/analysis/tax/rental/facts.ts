import { fold } from "../../../base/text/words.ts";
import type { Asset } from "../../../home/memory/schemas/assets.ts";

const set = (field: string, example: string) => `\`coach memory set assets.yaml 'assets[ID].${field}' ${example}\``;

/** What a property's figures may lack, and how to record it. ID stands for the property's id. */
export const PROPERTY_FACTS = {
  property:
    "No let property is recorded. Add one: `coach memory new asset flat --kind real_estate_rental account=NAME rent_monthly=650 value=150000`.",
  account: `Its bank account, as \`coach accounts\` names it: ${set("account", "NAME")}. Or tag its payments: \`coach tag 412 property-ID\`.`,
  rent_monthly: `The monthly rent: ${set("rent_monthly", "650")}.`,
  value: `What it is worth: ${set("value", "150000")}.`,
  loan: `Its loan: \`coach memory new liability flat --kind mortgage asset=ID principal=100000 rate.nominal=2 term_months=240 start_date=2022-01-10\`.`,
  loan_terms:
    "The loan's principal, rate.nominal, term_months and start_date, each as in `coach memory set liabilities/LOAN.yaml principal 100000`.",
  payment_match:
    "No instalment of its loan was found, so the cash flow lacks them. Give a word of the bank's text: `coach memory set liabilities/LOAN.yaml payment_match WORD`.",
  market_rate: `Today's rate for such a loan: give market_rate_pct, or ${set("market_rate", "'{rate_pct: 3.2, as_of: 2026-06-01}'")}.`,
  furnished: `Whether it is let furnished: ${set("furnished", "false")}.`,
  residential: `Whether it is let as a home, to a private person: ${set("residential", "true")}.`,
  scheme: `Its tax scheme, or none: ${set("scheme", "none")}.`,
  reel_election: `The first income year for which the réel was chosen, or false: ${set("reel_election", "false")}.`,
  purchase_price: `What it cost, fees included: ${set("purchase_price", "180000")}.`,
  purchase_date: `When it was bought: ${set("purchase_date", "2021-06-15")}.`,
  commitment_start: `The first day of the commitment: ${set("commitment.start_date", "2021-09-01")}.`,
  commitment_years: `The length of the first commitment: ${set("commitment.years", "9")}.`,
  extension_years: `The length of the extension: ${set("commitment.extension.years", "3")}.`,
  surface_m2: `Its surface: ${set("commitment.surface_m2", "40")}.`,
  rent_cap: `The highest rent that the scheme allows: ${set("commitment.rent_cap_monthly", "600")}.`,
  tenant_income: `The tenant's income at signing: ${set("commitment.tenant_income", "24000")}.`,
  tenant_income_limit: `The scheme's limit on that income: ${set("commitment.tenant_income_limit", "35000")}.`,
  reduction_rate_pct: `The scheme's whole reduction, in percent: ${set("commitment.reduction_rate_pct", "18")}.`,
  reduction_first_year: `The first income year of the reduction: ${set("commitment.reduction_first_year", "2021")}.`,
};

export type PropertyFact = keyof typeof PROPERTY_FACTS;

/** A property's scheme in lower case without accents; "none" if it has none, and null if that is not recorded. */
export function schemeOf({ scheme }: Asset): string | null {
  const name = fold(scheme ?? "").trim();
  if (name === "") return null;
  return /^(none|no|aucune?|nessuno|keine?)$/.test(name) ? "none" : name;
}

/** What the checks of a commitment lack. A property under no scheme needs none of it. */
export function missingForCommitment(asset: Asset): PropertyFact[] {
  if (!asset.commitment && (schemeOf(asset) ?? "none") === "none") return [];
  const terms = asset.commitment ?? {};
  return absent({
    commitment_start: terms.end_date ?? terms.start_date,
    commitment_years: terms.end_date ?? terms.years,
    extension_years: terms.extension?.decision === "extend" ? terms.extension.years : 0,
    rent_cap: terms.rent_cap_monthly ?? (terms.surface_m2 && terms.rent_cap_m2),
    tenant_income: terms.tenant_income,
    tenant_income_limit: terms.tenant_income_limit,
  });
}

/** The facts whose value is not known. */
export function absent(values: Partial<Record<PropertyFact, unknown>>): PropertyFact[] {
  return (Object.keys(values) as PropertyFact[]).filter((fact) => values[fact] == null);
}
