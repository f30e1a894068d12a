import { firstPart, firstPhrase, phrasesAt, type Word } from "../../base/text/phrases.ts";
import { oneLine } from "../../base/text/words.ts";
import { findTradeWord } from "../categories/trade-words.ts";
import { LEGAL_FORMS, SHORT_LEGAL_FORMS, TRAILING_WORDS } from "./company-words.ts";
import type { Merchant } from "./merchant.ts";
import { COUNTRIES, STATES, TOWN_OPENERS, TOWNS } from "./places.ts";

const MOST_WORDS = 6;
// "Café de Paris" keeps its town, and "Bank of" would be no name.
const LINKING_WORD = /^(?:of|the|de|du|des|d|di|del|della|la|le|von|am|van)$/;
const DANGLING_WORD = /^(?:on|at|to|from|for|in|du|le|del|vom|am|nr|no|n|x|\d+)$/;

/** The words of a name alone: without the town, the branch number, the legal form and whatever follows them. */
export function nameWords(words: readonly Word[]): readonly Word[] {
  let name = withoutRegion(firstPart(words));
  for (const table of [LEGAL_FORMS, TRAILING_WORDS]) name = name.slice(0, firstPhrase(table, name, 1)?.from);
  name = withoutTown(name).slice(0, MOST_WORDS);
  while (name.length > 1 && isLeftOver(name)) name = name.slice(0, -1);
  return name;
}

// "JOES DINER  AUBURN CA": a state shows that the word before it is a town, known to us or not.
function withoutRegion(words: readonly Word[]): readonly Word[] {
  const name = words.length > 1 && COUNTRIES.has(words.at(-1)?.folded ?? "") ? words.slice(0, -1) : words;
  const last = name.at(-1)?.folded ?? "";
  if (name.length < 3 || !STATES.has(last) || last === "co") return name;
  const beforeState = name.slice(0, -1);
  if (firstPhrase(TOWNS, beforeState, 1) || findTradeWord(beforeState)?.to === beforeState.length) return beforeState;
  const isLongTown = name.length > 3 && TOWN_OPENERS.has(name.at(-3)?.folded ?? "");
  return name.slice(0, isLongTown ? -3 : -2);
}

function withoutTown(words: readonly Word[]): readonly Word[] {
  const town = firstPhrase(TOWNS, words, 1);
  if (!town || LINKING_WORD.test(words[town.from - 1]?.folded ?? "")) return words;
  // In "Pharmacie Lyon" and "Old Boston Diner" the town is what tells this one from the others.
  const trade = findTradeWord(words);
  const isPartOfName = trade && (trade.from >= town.from || (trade.from === 0 && trade.to === town.from));
  return isPartOfName ? words : words.slice(0, town.from);
}

function isLeftOver(name: readonly Word[]): boolean {
  const last = name.at(-1)?.folded ?? "";
  // "Studio 54" and "Bar 21" are names; a number after two words is a branch.
  if (name.length === 2 && /^\d/.test(last)) return false;
  return DANGLING_WORD.test(last) || (last !== "spa" && SHORT_LEGAL_FORMS.has(last));
}

/** Whether a legal form follows the name. */
export function hasLegalForm(words: readonly Word[]): boolean {
  const part = firstPart(words);
  const endsInShortForm = (at: number) => phrasesAt(SHORT_LEGAL_FORMS, part, at)[0]?.to === part.length;
  return firstPhrase(LEGAL_FORMS, part, 1) !== undefined || part.some((_, at) => at > 0 && endsInShortForm(at));
}

/** The merchant that some words of a text name. */
export function merchantNamed(text: string, words: readonly Word[], kind: Merchant["kind"]): Merchant {
  const name = oneLine(text.slice(words[0]?.start, words.at(-1)?.end).replace(/[|*_()]/g, " "));
  const keyWords = words.length > 1 && words[0]?.folded === "the" ? words.slice(1) : words;
  const key = keyWords.map(({ folded }) => folded);
  // Banks differ on whether a person's surname comes first.
  if (kind === "person") key.sort();
  return { key: key.join(" "), name: readable(name), kind };
}

// Mixed case is the merchant's own. Otherwise words get a capital, and those without a vowel are initials.
function readable(name: string): string {
  if (/\p{Ll}/u.test(name) && /\p{Lu}/u.test(name)) return name;
  return name.toLowerCase().replace(/(?<![\p{L}\p{M}\d]['’]?)[\p{L}\p{M}]+|(?<=\b[ldo]['’])\p{L}+/gu, (word, at) => {
    if (at > 0 && /^(?:and|of|de|du|des|di|del|und)$/.test(word)) return word;
    const isInitials = /^[b-df-hj-np-tv-xz]{2,4}$/.test(word) && !/^(?:mr|mrs|ms|dr|st)$/.test(word);
    return isInitials ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
  });
}
