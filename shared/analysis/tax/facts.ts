import { fromMajor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { TAX_AMOUNTS, type TaxFacts } from "../../home/memory/schemas/tax.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { PROPERTY_FACTS } from "./rental/facts.ts";

export type AmountFact = keyof typeof TAX_AMOUNTS;

const set = (path: string, example: string) => `\`coach memory set household.yaml ${path} ${example}\``;

/** What a tax figure may lack, and how to record it. */
export const FACTS = {
  country: `The country where the household is taxed: ${set("country", "FR")}.`,
  children: "The children, if there are any: `coach memory member add ID --name NAME --role child --birth-year YEAR`.",
  birth_year: `Each child's year of birth: ${set("'members[ID].birth_year'", "YEAR")}.`,
  school_level: `Each child's level (none, preschool, primary, lower_secondary, upper_secondary or higher): ${set("'members[ID].school_level'", "LEVEL")}.`,
  income: `The yearly taxable income: ${set("tax.income", "48000")}.`,
  work_income: `The yearly pay of the person who claims: ${set("tax.work_income", "30000")}.`,
  previous_work_income: `That person's pay in the year before: ${set("tax.previous_work_income", "30000")}.`,
  highest_income: `The yearly income of the better-paid parent: ${set("tax.highest_income", "45000")}.`,
  childcare_aid: `The year's childcare paid for by benefits, an employer or a care account: ${set("tax.childcare_aid", "0")}.`,
  employer_pension: `What went into the pension fund through the payslip: ${set("tax.employer_pension", "0")}.`,
  mortgage_interest: `The year's interest on the home loan: ${set("tax.mortgage_interest", "3200")}. Or give the loan's principal, rate.nominal, term_months and start_date in its file.`,
  other_itemized: `The other itemized deductions, such as state and local taxes: ${set("tax.other_itemized", "9000")}.`,
  marginal_rate_pct: `The marginal tax rate: ${set("tax.marginal_rate_pct", "30")}.`,
  filing_status: `The filing status (single, joint, separate or head_of_household): ${set("tax.filing_status", "joint")}.`,
  itemizes: `Whether deductions are itemized: ${set("tax.itemizes", "false")}.`,
  main_home:
    "Whether the loan's asset is the main home: `coach memory set assets.yaml 'assets[ID].main_home' true`, with `asset: ID` in the loan's file.",
  ...PROPERTY_FACTS,
};

export type Fact = keyof typeof FACTS;

/** A fact that is not recorded, and the property that lacks it, if it is a property's. */
export interface Missing {
  fact: Fact;
  property?: string;
}

/** The `tax` block for one year, with its amounts in minor units. */
export function factsFor(view: HouseholdView, year: number, currency: Currency): TaxFacts {
  const { years, ...general } = view.memory.household?.tax ?? {};
  const ofYear = Object.entries(years?.find((item) => item.year === year) ?? {}).filter(([, value]) => value != null);
  const facts: TaxFacts = { ...general, ...Object.fromEntries(ofYear) };
  for (const name of Object.keys(TAX_AMOUNTS) as AmountFact[]) {
    const major = facts[name];
    if (major != null) facts[name] = fromMajor(major, currency);
  }
  return facts;
}

/** Each missing fact once, with the way to record it. */
export function howToRecord(missing: Missing[]) {
  const distinct = new Map(missing.map((item) => [`${item.fact} ${item.property}`, item]));
  return [...distinct.values()].map((item) => ({ ...item, how: FACTS[item.fact] }));
}
