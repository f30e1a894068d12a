import { isGivenName } from "../../base/text/given-names.ts";
import { firstPart, firstPhrase, phraseTable, type Word } from "../../base/text/phrases.ts";
import { findIncomeWord, findTradeWord } from "../categories/trade-words.ts";
import { CLEAR_WORD } from "../categories/word-index.ts";
import { ORGANISATION_WORDS } from "./company-words.ts";
import { hasLegalForm } from "./name.ts";
import type { Reading } from "./reading.ts";

const TITLES = phraseTable(
  "mr mrs ms miss mx m mme mlle monsieur madame ou herr herrn frau sig sigra signor signora sr sra dhr mw mevr",
);
const MEMO_OPENER = /^(?:on|for|via|pour|per|fur|fuer|voor|payment|transfer|sent|thanks|merci|danke|\d+)$/;
const PAYPAL_WORD = /^(?:paypal|payment|transfer|sent|to|from)$/;
const WEB_ENDING = /^(?:com|net|org|co|uk|fr|it|eu|io)$/;
const MOST_WORDS = 4;

/** Categories that a payment to a person can have, named by a word that is its purpose and no one's trade. */
export const PURPOSES = /^(?:income\.|housing\.(?:rent|mortgage)$|kids\.childcare|education\.courses)/;

/** Whether a word is a title such as "Mrs". */
export function isTitle({ folded }: Word): boolean {
  return TITLES.has(folded);
}

/** The name of the person that a row pays or is paid by, if it is one. */
export function findPerson(reading: Reading): readonly Word[] | undefined {
  const { name, channel, purpose, isAch } = reading;
  if (isThroughPayPal(reading)) return payPalUser(name);
  if (channel === "purchase" || channel === "direct_debit" || hasLegalForm(name)) return undefined;
  if (isAch && channel !== "payment_app" && !mayBeSender(name)) return undefined;
  const part = firstPart(name);
  const titles = part.findIndex((word) => !isTitle(word));
  const words = withoutMemo(part.slice(Math.max(titles, 0)));
  if (!/^\p{L}/u.test(words[0]?.folded ?? "") || firstPhrase(ORGANISATION_WORDS, words) || namesTrade(words))
    return undefined;

  if (channel === "payment_app") return words;
  // A lone M is a title only in a transfer: elsewhere it opens "M&S".
  if (titles > 0 && (channel === "transfer" || /^(?:mme|mlle|herr|frau|mrs)$/.test(part[0]?.folded ?? "")))
    return words;
  if (titles > 0 && part[0]?.folded !== "m" && words.length > 1 && hasShapeOfName(words)) return words;
  if (channel === "transfer") return hasShapeOfName(words) ? words : undefined;
  // With no word of a transfer, only a full name that the bank gave apart from the purpose will do.
  const isFullName = words.length > 1 && isGivenName(words[0]?.folded ?? "");
  return purpose.length > 0 && isFullName ? words : undefined;
}

/** Whether PayPal's name stands before the other party's in the bank's text. */
export function isThroughPayPal({ texts: [party = []], name }: Reading): boolean {
  return party.slice(0, party.length - name.length + 1).some(({ folded }) => folded === "paypal");
}

// PayPal pays shops and people alike, so only a given name and a surname, with nothing else, show a person.
function payPalUser(name: readonly Word[]): readonly Word[] | undefined {
  const start = name.findIndex(({ folded }) => !PAYPAL_WORD.test(folded));
  const words = withoutMemo(firstPart(name.slice(Math.max(start, 0))));
  const isFullName = words.length >= 2 && words.length <= 3 && isGivenName(words[0]?.folded ?? "");
  const isWebShop = words.some(({ folded }) => WEB_ENDING.test(folded));
  const isFirm = isWebShop || hasLegalForm(name) || firstPhrase(ORGANISATION_WORDS, words) || findTradeWord(words);
  return isFullName && !isFirm ? words : undefined;
}

// Banks' own person-to-person payments travel by ACH too, under a given name and a surname alone.
function mayBeSender(name: readonly Word[]): boolean {
  const part = firstPart(name);
  const isPay = findIncomeWord(name)?.value.category === "income.salary";
  return !isPay && part.length <= 3 && isGivenName(part[0]?.folded ?? "") && !findTradeWord(part);
}

function withoutMemo(words: readonly Word[]): readonly Word[] {
  const purpose = [findIncomeWord(words), findTradeWord(words)].find(
    (word) => word && PURPOSES.test(word.value.category),
  );
  const around = purpose?.from === 0 ? words.slice(purpose.to) : words.slice(0, purpose?.from);
  const memo = around.findIndex(({ folded }, at) => at > 0 && MEMO_OPENER.test(folded));
  const name = memo < 0 ? around : around.slice(0, memo);
  // After a given name and a surname, a trade word is what the money was for: "John Smith pizza".
  const trade = findTradeWord(name);
  const isMemo = trade && trade.from >= 2 && isGivenName(name[0]?.folded ?? "");
  return name.slice(0, isMemo ? trade.from : MOST_WORDS);
}

// Trade words are often surnames: any of them right after a given name (Amy Barber), the less certain ones anywhere.
function namesTrade(words: readonly Word[]): boolean {
  const trade = findTradeWord(words);
  if (!trade || (words.length === 2 && trade.from === 1 && isGivenName(words[0]?.folded ?? ""))) return false;
  return trade.value.confidence >= CLEAR_WORD || !hasShapeOfName(words);
}

function hasShapeOfName(words: readonly Word[]): boolean {
  const initials = words.filter(({ folded }) => /^\p{L}$/u.test(folded)).length;
  const hasInitials = initials > 0 && words.some(({ folded }) => folded.length > 2) && words.length - initials <= 2;
  return hasInitials || words.some(({ folded }) => isGivenName(folded));
}
