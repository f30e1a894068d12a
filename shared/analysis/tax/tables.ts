import type { HouseholdView } from "../../view/household/view.ts";
import { FRANCE } from "./countries/france.ts";
import { GERMANY } from "./countries/germany.ts";
import { ITALY } from "./countries/italy.ts";
import { UNITED_KINGDOM } from "./countries/united-kingdom.ts";
import { UNITED_STATES } from "./countries/united-states.ts";
import { taxYearOf, usualYear } from "./inquiry.ts";
import { holdsIn, type TaxTable } from "./rule.ts";

/** Each country's table, by its ISO code. */
export const TAX_TABLES: Record<string, TaxTable> = {
  DE: GERMANY,
  FR: FRANCE,
  GB: UNITED_KINGDOM,
  IT: ITALY,
  US: UNITED_STATES,
};

/** The tax year of a country, or why there is none. It never falls back on another country or year. */
export function lookUpYear(view: HouseholdView, country: string | null, asked?: number) {
  const table = country === null ? undefined : TAX_TABLES[country];
  const year = asked ?? usualYear(view.today, table);
  if (country === null) return { status: "unknown_country", year, table } as const;
  if (!table) return { status: "unsupported_country", year, table } as const;
  if (!holdsIn(table, year)) return { status: "unsupported_year", year, table } as const;
  return { status: "ok", year, table, taxYear: taxYearOf(view, country, table, year) } as const;
}
