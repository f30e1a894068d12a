import { sumBy } from "../../../base/collections/group.ts";
import { within } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { applyRate } from "../../../base/money/apply-rate.ts";
import { type Inquiry, inquire, marginalRate, type TaxYear } from "../inquiry.ts";
import { type Note, TAX_NOTES } from "../notes.ts";
import { RUNNING_COSTS } from "../rental/flows.ts";
import { isCovered } from "../rental/months.ts";
import { type Property, propertiesOf } from "../rental/property.ts";
import { resultOf } from "../rental/result.ts";
import { type Authority, holdsIn } from "../rule.ts";

/** One way of taxing rents. */
interface Regime extends Authority {
  id: string;
  title: string;
  terms: string;
  documents: string[];
  /** Why a property cannot use it, or may not be able to. Only if this gives null is the regime worked out. */
  obstacle(inquiry: Inquiry, property: Property): Obstacle | null;
  figures(inquiry: Inquiry, property: Property): RegimeFigures;
}

export interface Obstacle {
  status: "not_eligible" | "unknown";
  reason: Note;
}

/** A year under a regime. The tax is negative where a deficit lowers that on other income. */
export interface RegimeFigures {
  /** Those that are taxed together. */
  properties: Property[];
  rent: Minor;
  deducted: Minor;
  taxable: Minor;
  incomeTax: Minor | null;
  levies?: Minor;
  deficit?: { off_income: Minor; carried_forward: Minor };
}

/** How a country taxes rents. */
export interface LettingRules {
  regimes: Regime[];
  /** Every sentence that its functions can give, so that the privacy guard knows the words. */
  sentences?: Record<string, string>;
}

/** The let properties that a tax year's table is for. */
export function propertiesIn({ view, country, table }: Inquiry): Property[] {
  return propertiesOf(view).filter((each) => (each.country ?? country) === country && each.currency === table.currency);
}

/** The rent that some properties took in the tax year. */
export function rentOf({ view, period }: Inquiry, properties: Property[]): Minor {
  return sumBy(properties, (property) => resultOf(view, property, period).rent);
}

/** The deductible costs of some properties. Payments of no known kind are left out, as is the capital repaid. */
export function costsOf(inquiry: Inquiry, properties: Property[]) {
  let [running, finance] = [0, 0];
  for (const property of properties) {
    const result = resultOf(inquiry.view, property, inquiry.period);
    running += sumBy(RUNNING_COSTS, (cost) => result[cost]) - result.other;
    finance += (result.interest ?? 0) + result.borrower_insurance;
    if (result.interest !== null) continue;
    inquiry.lacks(property.loans.length > 0 ? "loan_terms" : "loan", property.asset.id);
    inquiry.notes.add(TAX_NOTES.interest_unknown);
  }
  return { running, finance };
}

/** The income tax on an amount at the marginal rate, if that is known. */
export function taxOn(inquiry: Inquiry, amount: Minor): Minor | null {
  const rate = marginalRate(inquiry);
  return rate === null ? null : applyRate(amount, rate);
}

/** The regimes that a property can use in a tax year, worked out, and those that it cannot, with the reason alone. */
export function regimesFor(taxYear: TaxYear, property: Property) {
  const regimes = taxYear.table.letting?.regimes.filter((regime) => holdsIn(regime, taxYear.year)) ?? [];
  const { view, period } = taxYear;
  // With no statement, a tax of zero would be a guess.
  const isUnseen = within(property.flows, period).length === 0 && !isCovered(view, property, period);
  const unseen = isUnseen ? ({ status: "unknown", reason: TAX_NOTES.nothing_seen } as const) : null;
  const checked = regimes.map((regime) => {
    const inquiry = inquire(taxYear);
    return { regime, inquiry, obstacle: regime.obstacle(inquiry, property) ?? unseen };
  });

  const offered = checked.flatMap(({ regime, inquiry, obstacle }) => {
    if (obstacle) return [];
    const figures = regime.figures(inquiry, property);
    if (!regime.confirmed) inquiry.notes.add(TAX_NOTES.unconfirmed);
    const total = figures.incomeTax === null ? null : figures.incomeTax + (figures.levies ?? 0);
    return { regime, ...figures, total, isSettled: inquiry.missing.length === 0, notes: [...inquiry.notes] };
  });
  const isComparable = offered.length > 1 && offered.every(({ isSettled }) => isSettled);
  const [cheapest] = isComparable ? offered.toSorted((a, b) => (a.total ?? 0) - (b.total ?? 0)) : [];
  return {
    offered,
    refused: checked.flatMap(({ regime, obstacle }) => (obstacle ? { regime, ...obstacle } : [])),
    cheapest: cheapest?.regime,
    missing: checked.flatMap(({ inquiry }) => inquiry.missing),
  };
}
