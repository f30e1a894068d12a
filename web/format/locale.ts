import { datesLike, localeOf } from "../../shared/base/text/locale.ts";

/** How the household's country writes figures and dates. The words stay English, like the rest of the page. */
export const locale = { numbers: navigator.language, dates: datesLike(navigator.language) };

/** Follows a country from now on. Without one, the browser's own setting stays. */
export function followCountry(country: string | null): void {
  if (country) Object.assign(locale, localeOf(country));
}
