import { wordsOf } from "../../../base/text/words.ts";

/**
 * A pattern for any of some terms, to be tried on a `phraseOf` text. Terms are divided by white space and match whole
 * words; `_` is a space that may be missing, `*` is any letters, and `^` and `$` tie a term to the start and the end.
 */
export function anyOf(terms: string): RegExp {
  const patterns = terms
    .trim()
    .split(/\s+/)
    .map((term) => term.replaceAll("_", " ?").replaceAll("*", "[a-z]*"));
  return new RegExp(`\\b(?:${patterns.join("|")})\\b`);
}

/** A cell's folded words with single spaces between them, or as many as a label needs. */
export function phraseOf(text: string): string {
  return wordsOf(text.slice(0, 120).replace(/(?<=[a-z])(?=[A-Z][a-z])/g, " ")).join(" ");
}

/** The name of the first pattern that a phrase matches. */
export function firstMatch<Name>(patterns: readonly (readonly [Name, RegExp])[], phrase: string): Name | undefined {
  return patterns.find(([, pattern]) => pattern.test(phrase))?.[0];
}
