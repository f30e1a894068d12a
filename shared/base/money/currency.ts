import { userError } from "../errors/user-error.ts";

/** An ISO 4217 code, such as `EUR`. */
export type Currency = string;

// ISO 4217's exponents, not Intl's: those follow cash habits and change between releases, and stored amounts cannot.
const NO_DECIMALS = new Set("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" "));
const THREE_DECIMALS = new Set("BHD IQD JOD KWD LYD OMR TND".split(" "));

let knownCodes: Set<string> | undefined;

/** How many decimals the currency's minor unit has. */
export function exponentOf(currency: Currency): number {
  if (NO_DECIMALS.has(currency)) return 0;
  return THREE_DECIMALS.has(currency) ? 3 : 2;
}

/** Whether the text is an upper-case currency code, current or historic. */
export function isCurrency(text: string): boolean {
  knownCodes ??= new Set(Intl.supportedValuesOf("currency"));
  return knownCodes.has(text);
}

/** A currency code as the user typed it, in any case. */
export function parseCurrency(text: string): Currency {
  const code = text.trim().toUpperCase();
  if (isCurrency(code)) return code;
  throw userError("unknown_currency.typed", { text });
}

/** ISO 4217's code for "no currency", for a home that has neither declared one nor imported a file. */
export const NO_CURRENCY = "XXX";
