import { memoize, oncePer } from "../../base/collections/memoize.ts";
import { countryOfCurrency, currencyOfCountry } from "../../base/money/countries.ts";
import { scaledThreshold } from "../../base/money/scale.ts";
import type { IsHome } from "./brands/find-brand.ts";
import { maskReferences } from "./mask.ts";
import { otherAccountOf, withOtherAccount } from "./other-account.ts";
import { readRow } from "./reading.ts";
import type { Recognition, RowClues } from "./recognition.ts";
import { understand } from "./understand.ts";

// In euros, pounds or dollars.
const LARGE_CREDIT = 500;

/** Finds a row's merchant, operation and likely categories. It remembers its answers, so make it once and ask it often. */
export type Recogniser = (row: RowClues) => Recognition;

/**
 * Recognises the rows of a household in a country, which may be unknown.
 * Rows that differ only in dates, amounts and references get the same object.
 */
export function createRecogniser(country: string | null): Recogniser {
  const homeFor = memoize((currency: string) => memoize(homeOf(country, currency)));
  const largeCreditIn = memoize((currency: string) => scaledThreshold(LARGE_CREDIT, currency));
  const byAccount = oncePer((shared: Recognition) => memoize((digits: string) => withOtherAccount(shared, digits)));
  const sizeOf = ({ amountMinor, currency }: RowClues): Size => {
    if (amountMinor <= 0) return "debit";
    return amountMinor < largeCreditIn(currency) ? "credit" : "large credit";
  };

  const byMaskedText = new Map<string, Recognition>();
  const recognise = (row: RowClues, size: Size) => {
    const { bankType, bankCategory, mcc, currency } = row;
    const description = maskReferences(row.description);
    const counterparty = row.counterparty ? maskReferences(row.counterparty) : "";
    const key = [description, counterparty, bankType, bankCategory, mcc, currency, size].join("\n");
    let recognition = byMaskedText.get(key);
    if (!recognition) {
      const reading = readRow(description, counterparty, bankType ?? "", size !== "debit");
      recognition = understand(row, reading, homeFor(currency), size === "large credit");
      byMaskedText.set(key, recognition);
    }
    const account = otherAccountOf(row.description, recognition);
    return account ? byAccount(recognition)(account) : recognition;
  };

  // Masking is most of a known row's cost, so the latest row with each very text answers for its like.
  const byText = new Map<string, { row: RowClues; size: Size; recognition: Recognition }>();
  return (row) => {
    const size = sizeOf(row);
    const latest = byText.get(row.description);
    if (latest?.size === size && haveSameCodes(latest.row, row)) return latest.recognition;
    const recognition = recognise(row, size);
    byText.set(row.description, { row, size, recognition });
    return recognition;
  };
}

type Size = "debit" | "credit" | "large credit";

function haveSameCodes(a: RowClues, b: RowClues): boolean {
  return (
    a.currency === b.currency &&
    a.counterparty === b.counterparty &&
    a.bankType === b.bankType &&
    a.bankCategory === b.bankCategory &&
    a.mcc === b.mcc
  );
}

/** Tests whether a brand trades where a row was likely paid: in the household's country, or that of its currency. */
function homeOf(country: string | null, currency: string): IsHome {
  const homes = [country, countryOfCurrency(currency)].filter((code) => code !== null);
  const isAnyEuroCountry = currency === "EUR" && (country === null || currencyOfCountry(country) !== "EUR");
  const isHome = (code: string) => homes.includes(code) || (isAnyEuroCountry && currencyOfCountry(code) === "EUR");
  return (countries) => countries === "" || countries.split(" ").some(isHome);
}
