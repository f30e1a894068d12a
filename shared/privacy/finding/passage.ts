import { memoize } from "../../base/collections/memoize.ts";
import type { Span } from "../../base/reading/wording.ts";
import { type Token, tokensOf } from "../../view/names/find-terms.ts";
import { isDistinctive } from "../../view/names/spellings.ts";
import type { Vocabulary } from "../../view/names/term.ts";
import type { TextSource } from "../private-span.ts";
import { isOrdinary, languagesOf } from "./ordinary.ts";
import { findPublicNames, type Language, type PublicName } from "./public-words.ts";

/** A word of a text, and all that can be told of it without knowing the household. */
export interface Word extends Token {
  written: string;
  /** The languages that its text may be in. */
  languages: Language[];
  isCapitalised: boolean;
  opensSentence: boolean;
  /** Whether its capital marks a name, as it does not at a sentence's start, in German or in a heading. */
  standsOut: boolean;
  isOrdinary: boolean;
  /** Whether it is a trade, a legal form or one of the product's own words. */
  isGeneric: boolean;
  /** Whether it is one of the product's own words, which people write with a capital as its pages do. */
  isProductWord: boolean;
  publicNames: PublicName[];
  previous?: Word;
  next?: Word;
}

/** A text and its words, as the finder's rules read it. */
export interface Passage {
  text: string;
  words: Word[];
  isGerman: boolean;
  /** Whether it is in a language for which there is no word list. */
  isForeign: boolean;
  vocabulary: Vocabulary;
  wordsIn(span: Span): Word[];
}

/** Splits a text into words, guesses its language and links each word to its neighbours in the sentence. */
export function readPassage(text: string, vocabulary: Vocabulary, source: TextSource): Passage {
  const tokens = tokensOf(text);
  const lettered = tokens.filter(({ word }) => /^\p{L}/u.test(word));
  const languages = languagesOf(lettered.map(({ word }) => word));
  const isGerman = languages.includes("de") && !languages.includes("en");
  const hasCapital = ({ start }: Token) => /\p{Lu}/u.test(text.charAt(start));
  const isHeading = lettered.length > 3 && lettered.filter(hasCapital).length > 0.8 * lettered.length;
  const isShouted = source === "question" && isHeading && !/\p{Ll}/u.test(text);
  const factsOf = memoize((word: string) => ({
    languages,
    isOrdinary: isOrdinary(word, languages, vocabulary),
    isProductWord: vocabulary.has(word),
    isGeneric: !isDistinctive(word, vocabulary),
  }));

  const words = tokens.map((token, at): Word => {
    const opensSentence = at === 0 || /[.!?:\n]/.test(text.slice(tokens[at - 1]?.end, token.start));
    // In a text of capitals only, an ordinary word's capital says nothing.
    const isCapitalised = hasCapital(token) && !(isShouted && factsOf(token.word).isOrdinary);
    const standsOut = isCapitalised && !opensSentence && !isGerman && !isHeading;
    const written = text.slice(token.start, token.end);
    return { ...token, ...factsOf(token.word), written, isCapitalised, opensSentence, standsOut, publicNames: [] };
  });
  const wordAt: Word[] = [];
  for (const [at, word] of words.entries()) {
    wordAt[word.start] = word;
    const next = words[at + 1];
    if (next && !next.opensSentence) [word.next, next.previous] = [next, word];
  }
  const wordsIn = ({ start, end }: Span) => wordAt.slice(start, end).filter(Boolean);
  for (const name of findPublicNames(text)) for (const word of wordsIn(name)) word.publicNames.push(name);

  const plain = words.filter(({ written }) => /^\p{Ll}{3}/u.test(written));
  const isForeign = plain.length > 0 && plain.filter((word) => word.isOrdinary).length < plain.length / 2;
  return { text, words, isGerman, isForeign, vocabulary, wordsIn };
}
