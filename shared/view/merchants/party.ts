import { isGivenName } from "../../base/text/given-names.ts";
import { firstPart, firstPhrase, type Word } from "../../base/text/phrases.ts";
import { findIncomeWord, findTradeWord } from "../categories/trade-words.ts";
import type { Merchant } from "./merchant.ts";
import { hasLegalForm, merchantNamed, nameWords } from "./name.ts";
import { isTitle, PURPOSES } from "./people.ts";
import { TOWNS } from "./places.ts";
import type { Reading } from "./reading.ts";
import { SURE_ENOUGH } from "./recognition.ts";

const NO_NAME: Merchant = { key: "unnamed", name: "Unnamed", kind: "unknown", unnamed: true };

/** The merchant of a row that names neither a brand nor a person. */
export function plainMerchant(reading: Reading): Merchant {
  const { party, texts } = reading;
  const name = reading.direction === "in" ? afterIncomeWords(reading.name) : reading.name;
  if (!name.some(({ folded }) => /\p{L}/u.test(folded))) {
    // The bank's own words are all there is: "TRANSFER", "CARD PAYMENT".
    const words = firstPart(texts[0] ?? []);
    return words.length > 0 ? { ...merchantNamed(party, words, "unknown"), unnamed: true } : NO_NAME;
  }
  const words = upToTrade(nameWords(name));
  const isBusiness = (hasLegalForm(name) || namesTrade(words)) && !mayIdentify(words);
  return merchantNamed(party, words, isBusiness ? "business" : "unknown");
}

// "LOHN / GEHALT Moosbach" comes from Moosbach.
function afterIncomeWords(words: readonly Word[]): readonly Word[] {
  const rest = words.slice(1);
  const isIncomeWord = findIncomeWord(words.slice(0, 1))?.value.category === "income.salary";
  return isIncomeWord && rest.length > 0 ? afterIncomeWords(rest) : words;
}

// What follows "Fernhollow Grocer" is a branch or a town. What follows "Boulangerie" or "Le Café" is the name.
function upToTrade(words: readonly Word[]): readonly Word[] {
  const trade = findTradeWord(words);
  if (!trade || trade.value.confidence < SURE_ENOUGH) return words;
  const before = words.slice(0, trade.from);
  const isNamedBefore = before.some(
    ({ folded }) => folded.length > 3 && !/^(?:grande?|petite?|nuov[ao]|neue)$/.test(folded),
  );
  const isGoingOn = /^(?:of|de|du|des|di|del|am)$/.test(words[trade.to]?.folded ?? "");
  return isNamedBefore && !isGoingOn ? words.slice(0, trade.to) : words;
}

// "Rent", "loan" and "tax" are what a payment is for, and a practice bears its doctor's name.
function namesTrade(words: readonly Word[]): boolean {
  const trade = findTradeWord(words)?.value;
  if (!trade || trade.confidence < SURE_ENOUGH) return false;
  return !PURPOSES.test(trade.category) && !/^(?:health\.doctors|debt\.|taxes\.|transfer\.)/.test(trade.category);
}

function mayIdentify(words: readonly Word[]): boolean {
  return firstPhrase(TOWNS, words) !== undefined || words.some((word) => isTitle(word) || isGivenName(word.folded));
}
