import type { Currency } from "./currency.ts";

const EURO_AREA = "AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM VA".split(" ");

// A national currency's code opens with its country's.
const NATIONAL: Currency[] =
  `AED ARS AUD BHD BRL CAD CHF CLP CNY COP CZK DKK DZD EGP GBP HKD HUF IDR ILS INR ISK JOD JPY
KES KRW KWD MAD MXN MYR NGN NOK NZD OMR PEN PHP PKR PLN QAR RON RSD RUB SAR SEK SGD THB TND TRY TWD UAH USD UYU VND
ZAR`.split(/\s+/);

/** The currency in use in a country, if it is one that we know. */
export function currencyOfCountry(country: string): Currency | null {
  return EURO_AREA.includes(country) ? "EUR" : (NATIONAL.find((code) => code.startsWith(country)) ?? null);
}

/** The one country that a currency points to. The euro points to none. */
export function countryOfCurrency(currency: Currency): string | null {
  return NATIONAL.includes(currency) ? currency.slice(0, 2) : null;
}

// Codes that Intl can name but that ISO 3166 gives to no country.
const NOT_COUNTRIES = new Set(["EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"]);

/** Whether the text is a current ISO 3166 code in capitals. "UK" is not: the code is GB. */
export function isCountry(text: string): boolean {
  if (!/^[A-Z]{2}$/.test(text) || NOT_COUNTRIES.has(text) || new Intl.Locale(`und-${text}`).region !== text)
    return false;
  return new Intl.DisplayNames("en", { type: "region", fallback: "none" }).of(text) !== undefined;
}
