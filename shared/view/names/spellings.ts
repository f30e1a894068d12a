import { splitWords } from "../../base/text/phrases.ts";
import { wordsOf } from "../../base/text/words.ts";
import { findIncomeWord, findTradeWord } from "../categories/trade-words.ts";
import { LEGAL_FORMS, ORGANISATION_WORDS, TRAILING_WORDS } from "../merchants/company-words.ts";
import type { Term, Vocabulary } from "./term.ts";

/** The part of a term that says how it is written. */
export type Spelling = Pick<Term, "words" | "asWritten">;

// Parts of names that identify nobody, and would hide half the world's merchants.
const PARTICLES = new Set("and und van von der den del della dei des les the mme mrs herr frau".split(" "));
// Anything shorter, made by dropping or gluing letters, is too often another word.
const SHORTEST_MADE_UP = 4;

/** A text's words, and the same with German umlauts written the other way: Müller, Mueller and Muller are one name. */
export function spellingsOf(text: string): Spelling[] {
  const words = wordsOf(text);
  const expanded = wordsOf(text.normalize("NFD").replace(/([aou])\u0308/gi, "$1e"));
  const contracted = words.map((word) =>
    word.length > SHORTEST_MADE_UP ? word.replace(/([aou])e(?=.)/g, "$1") : word,
  );
  const distinct = new Map([words, expanded, contracted].map((each) => [each.join(" "), { words: each }]));
  return words.length > 0 ? [...distinct.values()] : [];
}

/** A person's name in full, reversed, word by word, and with an initial glued on. */
export function nameSpellingsOf(name: string): Spelling[] {
  return spellingsOf(name).flatMap(({ words }) => {
    const parts = words.filter((word) => word.length > 1 && !/\d/.test(word) && !PARTICLES.has(word));
    const alone = parts.filter((word, index) => word.length > 2 || index === 0 || index === parts.length - 1);
    return [{ words }, ...alone.map((word) => ({ words: [word] })), ...pairingsOf(parts)];
  });
}

function pairingsOf(parts: string[]): Spelling[] {
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last || parts.length < 2) return [];
  const initialled = [first.charAt(0) + last, last + first.charAt(0), first + last.charAt(0)]
    .filter((word) => word.length >= SHORTEST_MADE_UP)
    .map((word): Spelling => ({ words: [word], asWritten: true }));
  return [{ words: [first, last] }, { words: [last, first] }, ...initialled];
}

/** Whether a folded word can tell one business or town from another, as "bakery", "payroll" and "ltd" cannot. */
export function isDistinctive(word: string, vocabulary: Vocabulary): boolean {
  if (word.length < 3 || /\d/.test(word) || vocabulary.has(word) || PARTICLES.has(word)) return false;
  if ([LEGAL_FORMS, ORGANISATION_WORDS, TRAILING_WORDS].some((table) => table.has(word))) return false;
  const words = splitWords(word);
  return !findTradeWord(words) && !findIncomeWord(words);
}
