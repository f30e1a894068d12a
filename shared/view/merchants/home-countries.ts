import { countryOfCurrency, currencyOfCountry } from "../../base/money/countries.ts";
import type { IsHome } from "./brands/find-brand.ts";

/** Where a row was likely paid: in the household's country, or else wherever its currency is in use. */
export function homeOf(country: string | null, currency: string): IsHome {
  const homes = [country, countryOfCurrency(currency)].filter((code) => code !== null);
  const isAnyEuroCountry = currency === "EUR" && (country === null || currencyOfCountry(country) !== "EUR");
  const isHome = (code: string) => homes.includes(code) || (isAnyEuroCountry && currencyOfCountry(code) === "EUR");
  return (countries) => countries === "" || countries.split(" ").some(isHome);
}
