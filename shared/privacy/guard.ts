import type { Transaction } from "../classification/transaction.ts";
import { memoizeUpTo, oncePer } from "../collections/memoize.ts";
import { UserError } from "../errors/user-error.ts";
import type { HouseholdView } from "../household/view.ts";
import { findTerms } from "./find-terms.ts";
import { rowsByMerchant } from "./merchant-rows.ts";
import { PRIVATE_SHAPES, PSEUDONYM, STAND_IN } from "./patterns.ts";
import type { Term, Vocabulary } from "./term.ts";
import { termsOf, unusualTerms } from "./terms.ts";

/** The last check before a model. It knows nothing of the redactor, and reads the finished value as JSON. */
export interface Guard {
  passes(value: unknown): boolean;
  /** Throws, without repeating what it found, unless the value passes. In `sentences`, which are the product's own, one word is no name. */
  check(value: unknown, sentences?: ReadonlySet<string>): void;
}

const MOST_TEXTS = 2000;

export function buildGuard(view: HouseholdView, vocabulary: Vocabulary): Guard {
  const terms = termsOf(view, vocabulary);
  const unusual = unusualTerms(terms, vocabulary);
  const phrases = unusual.filter(({ words }) => words.length > 1);
  const areOfBrand = oncePer((rows: Transaction[]) => rows.every(({ merchant }) => merchant.kind === "brand"));
  const isBrand = (text: string) => {
    const rows = rowsByMerchant(view).get(text);
    return rows !== undefined && areOfBrand(rows);
  };
  // Results repeat their keys, dates and categories, and the terms last as long as this guard.
  const checkerOf = (sought: Term[], loosely: boolean) =>
    memoizeUpTo(MOST_TEXTS, (text: string) => isCleanText(text, sought, loosely));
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
      if (passes(value, sentences)) return;
      throw new UserError("withheld", "The privacy guard withheld this, because it could identify the household.");
    },
  };
}

/** Whether a text holds no term and no private shape, apart from pseudonyms. */
export function isCleanText(text: string, terms: Term[], loosely: boolean): boolean {
  const rest = text.replace(PSEUDONYM, " ").replace(STAND_IN, " ");
  return (
    PRIVATE_SHAPES.every(({ pattern }) => rest.search(pattern) < 0) && findTerms(rest, terms, loosely).length === 0
  );
}
