import { sumBy } from "../../../base/collections/group.ts";
import { monthOf } from "../../../base/dates/dates.ts";
import { monthsEnding, periodOfMonth, within } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { applyRate } from "../../../base/money/apply-rate.ts";
import type { Inquiry } from "../inquiry.ts";
import { schemeOf } from "../rental/facts.ts";
import { amountIn, totalsOf } from "../rental/flows.ts";
import { expectedRent, isCovered } from "../rental/months.ts";
import { type Property, strayRents } from "../rental/property.ts";
import type { Years } from "../rule.ts";
import { isPinel, SCHEME_SENTENCES } from "./french-scheme.ts";
import {
  costsOf,
  type LettingRules,
  type Obstacle,
  propertiesIn,
  type RegimeFigures,
  rentOf,
  taxOn,
} from "./regime.ts";

const YEARS: Years = [2025, 2026];
const MICRO = { ceiling: 15_000, allowancePct: 30, electionYears: 3 };
const LEVIES_PCT = { unfurnished: 17.2, furnished: 18.6 };
const DEFICIT = { limit: 10_700, withEnergyWorks: 21_400, tag: "tax-energy-works" };
const BARRING_SCHEMES = /\b(perissol|besson|robien|borloo|cosse|louer abordable|monuments? historiques?)\b/;

const SENTENCES = {
  furnished: "The property is let furnished, and this regime is for unfurnished lettings.",
  unfurnished: "The property is let unfurnished.",
  unfurnished_inferred: "It is taken as unfurnished, because its scheme requires that.",
  facts_missing: "A fact that decides whether it can be used is not recorded.",
  over_ceiling: "The household's unfurnished rents are above 15,000.",
  may_pass_ceiling: "With the months not yet seen and the rents of no recorded property, rents may be above 15,000.",
  barring_scheme: "A property of the household is under a scheme that bars it (for Cosse, this is unconfirmed).",
  unknown_scheme: "A property of the household is under a scheme that may bar it.",
  election: "The réel was chosen, and binds for three years.",
  company: "All the rents come through property companies.",
  denormandie: "That Denormandie allows this regime is unconfirmed.",
  deficit: "A deficit taken off income binds the owner to let until the end of the third following year.",
  energy_works: "The higher limit for energy works is confirmed to 2025 only, and needs a better energy class.",
};

export const FRENCH_LETTING: LettingRules = {
  regimes: [
    {
      id: "micro-foncier",
      title: "Micro-foncier",
      years: YEARS,
      source: "CGI art. 32",
      confirmed: true,
      terms: "Unfurnished rents of up to 15,000 a household, less a flat 30%. No deficit. Social levies are 17.2%.",
      documents: ["The leases and rent receipts"],
      obstacle: (inquiry, property) => furnishingObstacle(inquiry, property, false) ?? microObstacle(inquiry),
      figures: micro,
    },
    {
      id: "reel",
      title: "Régime réel",
      years: YEARS,
      source: "CGI art. 31 and 156, I 3°",
      confirmed: true,
      terms:
        "Unfurnished rents less actual costs and interest. Up to 10,700 of a deficit that is not interest comes off " +
        "income, and the rest carries ten years. Choosing it binds for three years. Charges that the tenant repays, " +
        "and building work, do not count; earlier deficits are not known here.",
      documents: [
        "The lender's yearly certificate of interest and insurance",
        "The property tax notice",
        "The statements of charges, management fees and insurance",
        "The invoices for works",
      ],
      obstacle: (inquiry, property) => furnishingObstacle(inquiry, property, false),
      figures: reel,
    },
    {
      id: "lmnp",
      title: "Furnished letting at actual costs (LMNP)",
      years: YEARS,
      source: "CGI art. 35; LFSS 2026",
      confirmed: true,
      terms:
        "Furnished rents are business income, with social levies of 18.6%. Depreciation is not counted, so this is " +
        "the most it can be. The flat-rate micro-BIC is not covered.",
      documents: ["The accounts and depreciation table", "The invoices"],
      obstacle: (inquiry, property) => furnishingObstacle(inquiry, property, true),
      figures: furnished,
    },
  ],
  sentences: { ...SENTENCES, ...SCHEME_SENTENCES },
};

const no = (reason: string): Obstacle => ({ status: "not_eligible", reason });
const unknown = (reason: string): Obstacle => ({ status: "unknown", reason });

function isFurnished({ notes, lacks }: Inquiry, { asset }: Property): boolean | null {
  if (asset.furnished != null) return asset.furnished;
  if (!isPinel(asset)) return lacks("furnished", asset.id);
  notes.add(SENTENCES.unfurnished_inferred);
  return false;
}

/** Why a regime for furnished lettings, or for unfurnished ones, is closed to a property. */
function furnishingObstacle(inquiry: Inquiry, property: Property, mustBeFurnished: boolean): Obstacle | null {
  const state = isFurnished(inquiry, property);
  if (state === null) return unknown(SENTENCES.facts_missing);
  if (state === mustBeFurnished) return null;
  return no(state ? SENTENCES.furnished : SENTENCES.unfurnished);
}

// The regime is the household's: all its lettings of one kind are taxed together.
function lettings(inquiry: Inquiry, furnishedOnes: boolean): Property[] {
  const owned = propertiesIn(inquiry).filter(({ asset }) => (asset.purchase_date ?? "") <= inquiry.period.to);
  return owned.filter((property) => isFurnished(inquiry, property) === furnishedOnes);
}

function microObstacle(inquiry: Inquiry): Obstacle | null {
  const { year, money, lacks } = inquiry;
  const properties = lettings(inquiry, false);
  const assets = properties.map(({ asset }) => asset);
  const isBound = (first: number) => first <= year && year < first + MICRO.electionYears;
  if (rentOf(inquiry, properties) > money(MICRO.ceiling)) return no(SENTENCES.over_ceiling);
  if (assets.some((asset) => BARRING_SCHEMES.test(schemeOf(asset) ?? ""))) return no(SENTENCES.barring_scheme);
  if (assets.some(({ reel_election }) => reel_election && isBound(reel_election))) return no(SENTENCES.election);
  if (assets.length > 0 && assets.every(({ through_company }) => through_company)) return no(SENTENCES.company);

  for (const asset of assets) {
    if (schemeOf(asset) === null) lacks("scheme", asset.id);
    if (asset.reel_election == null) lacks("reel_election", asset.id);
    if (schemeOf(asset)?.includes("denormandie")) inquiry.notes.add(SENTENCES.denormandie);
  }
  const likely = likelyRents(inquiry, properties);
  if (inquiry.missing.length > 0) return unknown(SENTENCES.facts_missing);
  if (assets.some((asset) => schemeOf(asset) !== "none" && !isPinel(asset))) return unknown(SENTENCES.unknown_scheme);
  return likely > money(MICRO.ceiling) ? unknown(SENTENCES.may_pass_ceiling) : null;
}

// The ceiling is on a whole year, so a month that is not over or not covered counts at the expected rent.
function likelyRents({ view, period, table, lacks }: Inquiry, properties: Property[]): Minor {
  const months = monthsEnding(monthOf(period.to), 12).map(periodOfMonth);
  const likelyOf = (property: Property) =>
    sumBy(months, (month) => {
      const { rent } = totalsOf(within(property.flows, month));
      if (month.to < view.today && isCovered(view, property, month)) return rent;
      return Math.max(rent, expectedRent(property) ?? lacks("rent_monthly", property.asset.id) ?? 0);
    });
  const stray = sumBy(within(strayRents(view), period), (entry) => amountIn(entry, table.currency) ?? 0);
  return sumBy(properties, likelyOf) + stray;
}

function taxed(inquiry: Inquiry, properties: Property[], deducted: Minor, leviesPct: number): RegimeFigures {
  const rent = rentOf(inquiry, properties);
  const taxable = Math.max(0, rent - deducted);
  const incomeTax = taxOn(inquiry, taxable);
  return { properties, rent, deducted, taxable, incomeTax, levies: applyRate(taxable, leviesPct) };
}

function micro(inquiry: Inquiry): RegimeFigures {
  const properties = lettings(inquiry, false);
  return taxed(inquiry, properties, applyRate(rentOf(inquiry, properties), MICRO.allowancePct), LEVIES_PCT.unfurnished);
}

function furnished(inquiry: Inquiry): RegimeFigures {
  const properties = lettings(inquiry, true);
  const { running, finance } = costsOf(inquiry, properties);
  return taxed(inquiry, properties, running + finance, LEVIES_PCT.furnished);
}

function reel(inquiry: Inquiry): RegimeFigures {
  const properties = lettings(inquiry, false);
  const { running, finance } = costsOf(inquiry, properties);
  const figures = taxed(inquiry, properties, running + finance, LEVIES_PCT.unfurnished);
  const deficit = running + finance - figures.rent;
  if (deficit <= 0) return figures;

  // Interest is set against the rent first, and what is left of it never comes off other income.
  const off_income = Math.min(deficit, Math.max(0, running), deficitLimit(inquiry, properties));
  if (off_income > 0) inquiry.notes.add(SENTENCES.deficit);
  const incomeTax = taxOn(inquiry, 0 - off_income);
  return { ...figures, incomeTax, deficit: { off_income, carried_forward: deficit - off_income } };
}

function deficitLimit({ period, money, notes }: Inquiry, properties: Property[]): Minor {
  const flows = properties.flatMap((property) => within(property.flows, period));
  const { works } = totalsOf(flows.filter(({ entry }) => entry.transaction.tags.includes(DEFICIT.tag)));
  if (works > 0) notes.add(SENTENCES.energy_works);
  return Math.min(money(DEFICIT.withEnergyWorks), money(DEFICIT.limit) + Math.max(0, works));
}
