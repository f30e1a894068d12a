/** How the household's country writes figures and dates. The words stay English, like the rest of the page. */
export const locale = { numbers: navigator.language, dates: datesLike(navigator.language) };

/** Follows a country from now on. Without one, the browser's own setting stays. */
export function followCountry(country: string | null): void {
  if (!country) return;
  // Where English is spoken, its own way of writing figures suits an English page best.
  const { language } = new Intl.Locale(`und-${country}`).maximize();
  const isEnglish = ["IN", "SG", "MT", "PH", "KE", "PK", "HK"].includes(country);
  locale.numbers = `${isEnglish ? "en" : language}-${country}-u-nu-latn`;
  locale.dates = datesLike(locale.numbers);
}

function datesLike(tag: string): string {
  const order = new Intl.DateTimeFormat(tag, { day: "numeric", month: "long" })
    .formatToParts(0)
    .map(({ type }) => type);
  return order.indexOf("month") < order.indexOf("day") ? "en-US" : "en-GB";
}
