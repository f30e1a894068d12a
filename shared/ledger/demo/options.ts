import { userError } from "../../base/errors/user-error.ts";

const DEMO_COUNTRIES = ["FR", "US"] as const;
export type DemoCountry = (typeof DEMO_COUNTRIES)[number];

export const MAX_DEMO_ROWS = 1_000_000;

/** A demo's country as the user typed it, in any case. */
export function parseDemoCountry(text: string): DemoCountry {
  const country = DEMO_COUNTRIES.find((code) => code === text.toUpperCase());
  if (country) return country;
  throw userError("bad_country.demo", { text, countries: DEMO_COUNTRIES });
}
