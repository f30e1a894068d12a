/** How a country writes figures and dates, as language tags. The words of a date stay English. */
export function localeOf(country: string): { numbers: string; dates: string } {
  // Where English is spoken, its own way of writing figures suits an English page best.
  const { language } = new Intl.Locale(`und-${country}`).maximize();
  const isEnglish = ["IN", "SG", "MT", "PH", "KE", "PK", "HK"].includes(country);
  const numbers = `${isEnglish ? "en" : language}-${country}-u-nu-latn`;
  return { numbers, dates: datesLike(numbers) };
}

/** The English that orders day and month as a language does. */
export function datesLike(tag: string): string {
  const order = new Intl.DateTimeFormat(tag, { day: "numeric", month: "long" })
    .formatToParts(0)
    .map(({ type }) => type);
  return order.indexOf("month") < order.indexOf("day") ? "en-US" : "en-GB";
}
