import { z } from "zod";
import type { Missing } from "../../../analysis/tax/facts.ts";
import { inquire, isAbroad, type TaxYear } from "../../../analysis/tax/inquiry.ts";
import { hasReduction, RENTAL_SCHEME, reductionOf } from "../../../analysis/tax/letting/french-scheme.ts";
import { regimesFor } from "../../../analysis/tax/letting/regime.ts";
import { type Note, TAX_NOTES } from "../../../analysis/tax/notes.ts";
import { isCovered } from "../../../analysis/tax/rental/months.ts";
import type { Property } from "../../../analysis/tax/rental/property.ts";
import { lookUpYear } from "../../../analysis/tax/tables.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { amount, countryCode, itemId, wording } from "../../fields.ts";
import { authority, authorityOf, sentences, shownRate, taxStatus } from "../tax-fields.ts";

const known = amount.nullable();
const described = { title: wording, terms: wording, ...authority, documents: sentences, notes: sentences };

export const tax = z.object({
  status: taxStatus,
  country: countryCode.nullable(),
  year: z.int(),
  regimes: z
    .array(
      z.object({
        regime: wording,
        ...described,
        properties: z.array(itemId("asset")).describe("Those taxed together, whose sums these are"),
        rent: amount,
        deducted: amount,
        taxable: amount,
        deficit: z.object({ off_income: amount, carried_forward: amount }).optional(),
        estimated_income_tax: known.describe("Negative where a deficit lowers the tax on other income"),
        estimated_levies: amount.optional(),
        estimated_total: known,
      }),
    )
    .describe("Only those that the property can use"),
  not_offered: z
    .array(z.object({ regime: wording, title: wording, status: z.enum(["not_eligible", "unknown"]), reason: wording }))
    .describe("Never suggest these"),
  cheapest: wording.nullable().describe("For this year alone; null if a fact is missing, or there is no choice"),
  reduction: z
    .object({
      ...described,
      base: known,
      rate_pct: z.number().nullable(),
      estimated_saving: known,
      whole_commitment: known,
    })
    .optional(),
  notes: sentences,
});

/** A property's tax year: the regimes that it can use, and its scheme's reduction. */
export function taxOf(
  view: HouseholdView,
  property: Property,
  asked?: number,
): { section: z.infer<typeof tax>; missing: Missing[] } {
  const { country } = property;
  const { status, year, taxYear } = lookUpYear(view, country, asked);
  const refusal = (why: typeof status, note: Note, missing: Missing[] = []) => ({
    section: { status: why, country, year, regimes: [], not_offered: [], cheapest: null, notes: [note] },
    missing,
  });
  if (!taxYear) return refusal(status, TAX_NOTES[status], country ? [] : [{ fact: "country" }]);
  if (isAbroad(view, taxYear.country) || property.currency !== taxYear.table.currency)
    return refusal("unsupported_country", TAX_NOTES.property_abroad);
  if (!taxYear.table.letting) return refusal("unsupported_country", TAX_NOTES.no_letting_rules);

  const { offered, refused, cheapest, missing } = regimesFor(taxYear, property);
  const scheme = reductionIn(taxYear, property);
  const isSeen = [property, ...offered.flatMap(({ properties }) => properties)].every((each) =>
    isCovered(view, each, taxYear.period),
  );
  const section = {
    status,
    country,
    year,
    regimes: offered.map(({ regime, properties, incomeTax, levies, total, ...figures }) => ({
      ...regime,
      ...authorityOf(regime),
      ...figures,
      regime: regime.id,
      properties: properties.map(({ asset }) => asset.id),
      estimated_income_tax: incomeTax,
      estimated_levies: levies,
      estimated_total: total,
    })),
    not_offered: refused.map(({ regime, ...obstacle }) => ({ regime: regime.id, title: regime.title, ...obstacle })),
    cheapest: isSeen ? (cheapest?.id ?? null) : null,
    reduction: scheme?.line,
    notes: [
      TAX_NOTES.estimate,
      ...(isSeen ? [] : [TAX_NOTES.part_of_year]),
      ...(taxYear.period.to >= view.today ? [TAX_NOTES.year_running] : []),
      ...(property.asset.country || view.memory.household?.country ? [] : [TAX_NOTES.country_inferred]),
    ],
  };
  return { section, missing: [...missing, ...(scheme?.missing ?? [])] };
}

function reductionIn(taxYear: TaxYear, property: Property) {
  if (!taxYear.table.rules.includes(RENTAL_SCHEME) || !hasReduction(property)) return undefined;
  const inquiry = inquire(taxYear);
  const { eligible, ratePct, saving, whole, ruledOut } = reductionOf(inquiry, property);
  const line = {
    ...RENTAL_SCHEME,
    ...authorityOf(RENTAL_SCHEME),
    base: ruledOut ? null : eligible,
    rate_pct: shownRate(ratePct),
    estimated_saving: saving,
    whole_commitment: whole ?? null,
    notes: [...(ruledOut ? [ruledOut] : []), ...inquiry.notes],
  };
  return { line, missing: inquiry.missing };
}
