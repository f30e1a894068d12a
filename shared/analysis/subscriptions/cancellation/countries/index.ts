import type { CountryRules } from "../rule.ts";
import { FRANCE } from "./france.ts";
import { GERMANY } from "./germany.ts";
import { ITALY } from "./italy.ts";
import { UNITED_KINGDOM } from "./united-kingdom.ts";
import { UNITED_STATES } from "./united-states.ts";

/** The cancellation rules by country code. */
export const COUNTRIES: Record<string, CountryRules> = {
  DE: GERMANY,
  FR: FRANCE,
  GB: UNITED_KINGDOM,
  IT: ITALY,
  US: UNITED_STATES,
};
