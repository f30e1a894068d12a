import { fromMajor, type Minor } from "./amount.ts";
import type { Currency } from "./currency.ts";

// Units to the dollar or euro, to the nearest power of ten. Currencies that are not listed are of about that size.
const SIZES: [factor: number, codes: string][] = [
  [10, "AED BRL CNY CZK DKK GHS HKD ILS MAD MDL MXN MYR NOK PEN PLN QAR RON SAR SEK TWD ZAR"],
  [100, "ALL BDT DOP DZD EGP INR ISK JPY KES LKR MKD MUR NPR PHP PKR RSD RUB THB TRY UAH UYU"],
  [1000, "AMD ARS CLP CRC HUF IQD KRW KZT NGN RWF TZS XAF XOF"],
  [10_000, "COP IDR KHR PYG UGX UZS VND"],
];

const FACTORS = new Map(SIZES.flatMap(([factor, codes]) => codes.split(" ").map((code) => [code, factor])));

/** A threshold that was set in dollars or euros, as a like sum in any currency. It is no exchange rate. */
export function scaledThreshold(major: number, currency: Currency): Minor {
  return fromMajor(major * (FACTORS.get(currency) ?? 1), currency);
}
