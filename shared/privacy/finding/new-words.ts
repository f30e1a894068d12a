import { isEnglishCompound, isFirstName, isGermanMatter, isListed, isOrdinary, isSurname } from "./ordinary.ts";
import type { Passage, Word } from "./passage.ts";
import { followsPerson, isDeterminer, isIndefinite, isLinking, isPossessive, oneOf } from "./usage.ts";

// People coin and borrow words faster than dictionaries list them. A word's form or its article shows it to be no name.

const NOUN_ENDING = /.{4}(?:ations?|isms?|omics|ierung(?:en)?|ismus|itat|ismes?|zion[ei]|[ai]ment[oi])$/;
const GERMAN_NOUN_ENDING = /.{4}(?:chen|lein|ik|ei|ung(?:en)?)$/;
const LONGEST_ACRONYM = 4;
const leadsToThing = oneOf("on and much");

/** Whether a word that the household's data does not hold, and no list either, is a common noun all the same. */
export function isNewWord(passage: Passage, word: Word): boolean {
  const { previous, next, word: letters } = word;
  if (isFirstName(letters) || isSurname(letters) || isPossessive(passage, word)) return false;
  if (isGermanTerm(passage, word)) return true;
  if (word.isCapitalised && !passage.isGerman) return false;
  if (NOUN_ENDING.test(letters) || isOneOfAKind(passage, word)) return true;
  if (passage.isGerman) return isDeterminer(previous) && GERMAN_NOUN_ENDING.test(letters);
  if (!word.languages.includes("en")) return false;
  if (isDeterminer(previous) && letters.length <= LONGEST_ACRONYM && !next) return true;
  const isLed = isDeterminer(previous) || leadsToThing(previous);
  return isLed && !followsPerson(next) && next?.isOrdinary !== false && isEnglishCompound(letters);
}

// People who live in Germany keep its words for benefits and taxes, whatever language they write.
function isGermanTerm({ isGerman, vocabulary }: Passage, { word, previous }: Word): boolean {
  return isGermanMatter(word) && ((isGerman && isDeterminer(previous)) || isOrdinary(word, ["de"], vocabulary));
}

const endsInWord = (word: string) => [...word.slice(5)].some((_, at) => isListed(word.slice(at)));

/** "A staycation", "un casale", but not "a rhinebeck house" or "is there a deshawn in my payments". */
export function isOneOfAKind({ isGerman }: Passage, { word, previous, next }: Word): boolean {
  if (!isIndefinite(previous) || /^(?:there|es|a|e|pay|paid|to|from|an|von|da)$/.test(previous?.previous?.word ?? ""))
    return false;
  if (isGerman) return !next?.isCapitalised && endsInWord(word);
  return !next || isLinking(next) || isDeterminer(next);
}
