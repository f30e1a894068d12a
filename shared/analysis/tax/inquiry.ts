import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import type { Period } from "../../base/dates/periods.ts";
import { fromMajor, type Minor } from "../../base/money/amount.ts";
import type { TaxFacts } from "../../home/memory/schemas/tax.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { type Fact, factsFor, type Missing } from "./facts.ts";
import { type Note, TAX_NOTES } from "./notes.ts";
import { holdsIn, type TaxTable } from "./rule.ts";

/** A household's tax year in one country. */
export interface TaxYear {
  view: HouseholdView;
  country: string;
  table: TaxTable;
  year: number;
  period: Period;
  /** Amounts are in minor units. */
  facts: TaxFacts;
}

/** A tax year, with the missing facts and the notes that one calculation collects as it runs. */
export type Inquiry = ReturnType<typeof inquire>;

// A return is filed, and its year is the one people ask about, for about nine months.
const FILING_DAYS = 273;

/** The tax year that is being filed; later in the year, the running one. */
export function usualYear(today: IsoDate, table?: TaxTable): number {
  const earlier = addDays(today, -FILING_DAYS);
  return Number(earlier.slice(0, 4)) - (earlier.slice(5) < (table?.yearStarts ?? "01-01") ? 1 : 0);
}

/** The days of a tax year. */
export function periodOfYear(year: number, table?: TaxTable): Period {
  const starts = table?.yearStarts ?? "01-01";
  return { from: `${year}-${starts}`, to: addDays(`${year + 1}-${starts}`, -1) };
}

/** Whether a country is not the one that the household has declared. */
export function isAbroad({ memory }: HouseholdView, country: string): boolean {
  return (memory.household?.country ?? country) !== country;
}

/** Gathers a tax year. The household's tax facts hold only in its own country. */
export function taxYearOf(view: HouseholdView, country: string, table: TaxTable, year: number): TaxYear {
  const facts = isAbroad(view, country) ? {} : factsFor(view, year, table.currency);
  return { view, country, table, year, period: periodOfYear(year, table), facts };
}

/** Starts a calculation on a tax year, with no missing facts and no notes yet. */
export function inquire(taxYear: TaxYear) {
  const [missing, notes]: [Missing[], Set<Note>] = [[], new Set()];
  /** Lists a fact as missing. */
  const lacks = (fact: Fact, property?: string): null => {
    missing.push({ fact, property });
    return null;
  };
  /** A fact of the `tax` block, or null, in which case it is listed as missing. */
  const need = <Name extends keyof TaxFacts & Fact>(name: Name) =>
    (taxYear.facts[name] ?? lacks(name)) as NonNullable<TaxFacts[Name]> | null;
  /** An amount of the table in minor units. */
  const money = (major: number): Minor => fromMajor(major, taxYear.table.currency);
  return { ...taxYear, missing, notes, lacks, need, money };
}

/** The marginal rate as recorded, else as the year's scale gives it for the recorded income. */
export function marginalRate({ facts, table, year, money, notes, lacks }: Inquiry): number | null {
  if (facts.marginal_rate_pct != null) return facts.marginal_rate_pct;
  const scale = table.scales?.find((each) => holdsIn(each, year));
  const parts = scale?.perPart ? facts.parts : 1;
  if (!scale || !parts || facts.income == null) return lacks("marginal_rate_pct");
  const taxed = facts.income / parts;
  notes.add(TAX_NOTES.rate_inferred);
  return scale.bands.findLast(([above]) => taxed > money(above))?.[1] ?? 0;
}

/** The children who were born by the end of the tax year, or may have been. */
export function childrenOf({ view, period }: TaxYear) {
  const lastYear = Number(period.to.slice(0, 4));
  return view.members.filter(({ role, birth_year }) => role === "child" && (birth_year ?? lastYear) <= lastYear);
}

/** How many children reach an age of a range during the year. Null if that cannot be told. */
export function childrenAged(inquiry: Inquiry, [from, to]: readonly [number, number]): number | null {
  if (inquiry.view.members.length === 0) return inquiry.lacks("children");
  const ages = childrenOf(inquiry).map(({ birth_year }) => birth_year && Math.max(0, inquiry.year - birth_year));
  const count = ages.filter((age) => age != null && from <= age && age <= to).length;
  if (ages.every((age) => age != null)) return count;
  inquiry.lacks("birth_year");
  return count || null;
}
