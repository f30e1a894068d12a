import { isGivenName } from "../../base/text/given-names.ts";
import { firstPart, firstPhrase, splitWords, type Word } from "../../base/text/phrases.ts";
import { findIncomeWord, findTradeWord } from "../categories/trade-words.ts";
import type { TradeWord } from "../categories/word-index.ts";
import { type BrandMatch, findBrand, findBrandInside, type IsHome } from "./brands/find-brand.ts";
import { ORGANISATION_WORDS } from "./company-words.ts";
import type { Merchant } from "./merchant.ts";
import { hasLegalForm, merchantNamed, nameWords } from "./name.ts";
import { plainMerchant } from "./party.ts";
import { findPerson, isThroughPayPal } from "./people.ts";
import type { Reading } from "./reading.ts";
import { SURE_ENOUGH } from "./recognition.ts";

/** A row's merchant, with the brand and the words that hint at its category. */
export interface Identity {
  merchant: Merchant;
  brand: BrandMatch | undefined;
  trade: TradeWord | undefined;
  /** Only for money coming in. */
  income: TradeWord | undefined;
}

// Shops are paid at a till, and many bear their founder's name.
const PAID_AT_TILL =
  /^(?:food|shopping\.(?!marketplace)|personal_care|leisure|health\.(?:pharmacy|optician)|housing\.furniture)/;

/** Finds the person, brand or business that a row names. */
export function identify(reading: Reading, isHome: IsHome): Identity {
  const { name, purpose, direction } = reading;
  const trade = surer(findTradeWord(name)?.value, findTradeWord(purpose)?.value);
  const income = direction === "in" ? findIncomeWord(reading.texts.flat())?.value : undefined;
  const person = findPerson(reading);

  const opening = findBrand(reading, isHome);
  if (opening && !mayBeNamesake(opening, reading, person, income !== undefined)) {
    const brand = concessionAt(opening, reading, isHome) ?? opening;
    return { merchant: brandMerchant(brand), brand, trade, income };
  }
  if (person) return { merchant: merchantNamed(reading.party, person, "person"), brand: undefined, trade, income };

  // In a transfer, a brand further in is what the money was for, and not who got it.
  const isNamed = isTransfer(reading) || (trade !== undefined && trade.confidence > SURE_ENOUGH);
  const inside = isNamed ? undefined : findBrandInside([...name, ...purpose], reading, isHome);
  return { merchant: inside ? brandMerchant(inside) : plainMerchant(reading), brand: inside, trade, income };
}

function surer(first: TradeWord | undefined, second: TradeWord | undefined): TradeWord | undefined {
  return (second?.confidence ?? 0) > (first?.confidence ?? 0) ? second : first;
}

function isTransfer({ channel }: Reading): boolean {
  return channel === "transfer" || channel === "payment_app";
}

// A motorway station bills under its own name for the coffee shop inside it.
function concessionAt({ brand, after }: BrandMatch, reading: Reading, isHome: IsHome): BrandMatch | undefined {
  const inside = brand.category === "transport.fuel" ? findBrandInside(firstPart(after), reading, isHome) : undefined;
  return inside && /^food\.(?!groceries)/.test(inside.brand.category) ? inside : undefined;
}

// A transfer to John Lewis or to Leclerc goes to a person, unless something shows a company.
function mayBeNamesake(
  { brand, after }: BrandMatch,
  reading: Reading,
  person: readonly Word[] | undefined,
  isIncome: boolean,
): boolean {
  if (hasLegalForm(reading.name)) return false;
  if (reading.channel === "payment_app") return true;
  const isTillBrand = PAID_AT_TILL.test(brand.category);
  if (person) {
    // Through PayPal, Michael Kors is the shop. The name must go on past the brand: "PayPal payment to Ada Quill".
    if (isThroughPayPal(reading)) return person.some((word) => after.includes(word));
    const hasLongerName = after.some((word) => person.includes(word) && isGivenName(word.folded));
    return brand.claim !== "unique" || (isTransfer(reading) && (isTillBrand || hasLongerName));
  }
  if (!isTransfer(reading) || isIncome || firstPhrase(ORGANISATION_WORDS, after)) return false;
  if (brand.claim !== "unique") return brand.claim === "alone" || isTillBrand;
  // "Kroger Oksana": a surname, and a given name that we do not know.
  const name = nameWords(reading.name);
  const isPair = name.length === 2 && after[0] === name[1] && !findTradeWord(name);
  return isTillBrand && isPair && reading.direction === "out";
}

function brandMerchant({ brand: { name } }: BrandMatch): Merchant {
  const words = splitWords(name).map(({ folded }) => folded);
  return { key: words.join(" ").replace(/^the /, ""), name, kind: "brand" };
}
