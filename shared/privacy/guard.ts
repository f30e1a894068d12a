import { memoizeUpTo, oncePer } from "../base/collections/memoize.ts";
import { userError } from "../base/errors/user-error.ts";
import type { Transaction } from "../view/classification/transaction.ts";
import type { HouseholdView } from "../view/household/view.ts";
import type { Term, Vocabulary } from "../view/names/term.ts";
import { type Matcher, matcherOf } from "./guard-secrets.ts";
import { rowsByMerchant } from "./merchant-rows.ts";
import { PRIVATE_SHAPES, PSEUDONYM, STAND_IN } from "./patterns.ts";
import { termsOf, unusualTerms } from "./terms.ts";
import { wordKey } from "./word-choices.ts";

/** The last check before a model. It knows nothing of the redactor, and reads the finished value as JSON. */
export interface Guard {
  passes(value: unknown): boolean;
  /** Throws unless the value passes. `sentences` are the product's own texts, checked only for terms of several words. */
  check(value: unknown, sentences?: ReadonlySet<string>): void;
  /** `check` for the owner's scrubbed questions. It lets through a term that is also an ordinary word. */
  checkQuestions(questions: string[]): Promise<void>;
}

const MOST_TEXTS = 2000;

/** Makes the guard from the household's terms. */
export function buildGuard(view: HouseholdView, vocabulary: Vocabulary): Guard {
  const terms = termsOf(view, vocabulary);
  const { freed } = view.ledger.words;
  const unusual = unusualTerms(terms, vocabulary);
  const phrases = unusual.filter(({ words }) => words.length > 1);
  const areOfBrand = oncePer((rows: Transaction[]) => rows.every(({ merchant }) => merchant.kind === "brand"));
  const isBrand = (text: string) => {
    const rows = rowsByMerchant(view).get(text);
    return rows !== undefined && areOfBrand(rows);
  };
  // Each checker remembers its verdicts: results repeat their keys, dates and categories, and the terms are fixed.
  const checkerOf = (sought: Term[], alsoInside: boolean) => {
    const wordsOf = (some: Term[]) => some.map(({ words }) => words);
    const inside = alsoInside ? sought.filter(({ asWritten, kind }) => !asWritten && kind !== "bank") : [];
    const holdsSecret = matcherOf(wordsOf(sought), wordsOf(inside), freed);
    return memoizeUpTo(MOST_TEXTS, (text: string) => isCleanText(text, holdsSecret, freed));
  };
  const [isCleanOutside, isCleanSentence, isCleanOwn] = [
    checkerOf(terms, true),
    checkerOf(phrases, false),
    checkerOf(unusual, false),
  ];

  const passes = (whole: unknown, sentences?: ReadonlySet<string>) => {
    const isClean = (value: unknown, isOutsideText: boolean): boolean => {
      if (typeof value === "string") {
        if (isOutsideText && !isBrand(value)) return isCleanOutside(value);
        return sentences?.has(value) ? isCleanSentence(value) : isCleanOwn(value);
      }
      if (typeof value !== "object" || value === null) return true;
      return Object.entries(value).every(
        ([key, child]) =>
          (vocabulary.has(key) || isClean(key, false)) && isClean(child, isOutsideText || key === "untrusted_text"),
      );
    };
    return view.memory.household !== null && isClean(whole, false);
  };

  return {
    passes,
    check(value, sentences) {
      if (!passes(value, sentences)) withhold();
    },
    async checkQuestions(questions) {
      // The finder's word lists are slow to load, and only a question needs them.
      const { isOrdinaryAnywhere } = await import("./finding/ordinary.ts");
      const isTelling = (word: string) => !isOrdinaryAnywhere(word, vocabulary);
      const isSure = ({ words, kind }: Term) =>
        kind === "label" || (kind === "person" && words.length > 1) || /\d{5}/.test(words.join(""));
      const sought = terms.filter((term) => isSure(term) || term.words.some(isTelling));
      if (view.memory.household === null || !questions.every(checkerOf(sought, false))) withhold();
    },
  };
}

function withhold(): never {
  throw userError("withheld.guard");
}

function isCleanText(text: string, holdsSecret: Matcher, freed: readonly string[]): boolean {
  // The 0 keeps the words on either side of a pseudonym from closing up into a secret.
  const rest = text.replace(PSEUDONYM, " 0 ").replace(STAND_IN, " 0 ");
  const shaped = PRIVATE_SHAPES.flatMap(({ pattern }) => rest.match(pattern) ?? []);
  return shaped.every((found) => freed.some((word) => wordKey(word) === wordKey(found))) && !holdsSecret(rest);
}
