import { type Currency, isCurrency } from "../../../base/money/currency.ts";

// A sign that several currencies share lists them all, the likeliest first.
const SIGNS = new Map(
  Object.entries({
    "€": "EUR",
    euro: "EUR",
    euros: "EUR",
    euroa: "EUR",
    "£": "GBP",
    $: "USD CAD AUD NZD SGD HKD MXN ARS CLP COP UYU TWD BRL",
    us$: "USD",
    $us: "USD",
    c$: "CAD",
    ca$: "CAD",
    a$: "AUD",
    au$: "AUD",
    nz$: "NZD",
    hk$: "HKD",
    s$: "SGD",
    r$: "BRL",
    "¥": "JPY CNY",
    "￥": "JPY CNY",
    円: "JPY",
    "₹": "INR",
    rs: "INR PKR",
    "₩": "KRW",
    "₪": "ILS",
    "₺": "TRY",
    tl: "TRY",
    "₽": "RUB",
    "₴": "UAH",
    "₱": "PHP",
    "฿": "THB",
    kr: "SEK NOK DKK ISK",
    zł: "PLN",
    kč: "CZK",
    ft: "HUF",
    lei: "RON",
    fr: "CHF",
    sfr: "CHF",
  }).map(([sign, codes]) => [sign, codes.split(" ")]),
);

/** The currencies that a code or sign can stand for: none if it is neither. */
export function currenciesMarked(mark: string): Currency[] {
  const code = mark.toUpperCase();
  if (code.length === 3 && isCurrency(code)) return [code];
  return SIGNS.get(mark.toLowerCase().replace(/\.$/, "")) ?? [];
}
