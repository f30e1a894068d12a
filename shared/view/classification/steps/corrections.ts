import { type CategoryId, groupOf, INTERNAL } from "../../../base/categories/tree.ts";
import { memoize } from "../../../base/collections/memoize.ts";
import { sureSuggestion } from "../../transfers/leg.ts";
import { namesCounterparty, spellingIndex } from "../similar.ts";
import { certain, type Facts, type Judge, NO_OPINION, type Step } from "../step.ts";
import type { Transaction, Verdict } from "../transaction.ts";

interface Lesson {
  teacher: Transaction;
  category: CategoryId;
}

/**
 * Applies the category that the user gave to one row (a lesson) to other rows of its merchant. A lesson keeps to its
 * direction: paying an employer's canteen is not salary. Refunds follow their purchases by a step of their own.
 */
export const corrections: Step = {
  name: "corrections",
  prepare(facts) {
    const lessons = lessonsOf(facts);
    if (lessons.length === 0) return () => NO_OPINION;
    const [judgeOut, judgeIn] = [judgeOf(lessons, false), judgeOf(lessons, true)];
    const mayFollow = merchantsInReach(lessons);
    return (transaction) => {
      if (!mayFollow(transaction.merchant.key) || !namesCounterparty(transaction)) return NO_OPINION;
      const verdicts = (isIn(transaction) ? judgeIn : judgeOut)(transaction);
      return verdicts[0]?.related === transaction ? NO_OPINION : verdicts;
    };
  },
};

const isIn = ({ amountMinor }: Transaction) => amountMinor > 0;

/** Oldest lesson first. */
function lessonsOf({ decisions }: Facts): Lesson[] {
  return [...decisions]
    .flatMap(([teacher, { category, lesson }]) =>
      category !== null && lesson !== null && namesCounterparty(teacher) ? { teacher, category, lesson } : [],
    )
    .sort((a, b) => a.lesson - b.lesson);
}

/** Whether any lesson could bear on a merchant. For most rows none can, and one look-up shows it. */
function merchantsInReach(lessons: Lesson[]): (key: string) => boolean {
  const taught = new Map(lessons.map((lesson) => [lesson.teacher.merchant.key, lesson]));
  const lessonsNear = spellingIndex([...taught]);
  return memoize((key: string) => taught.has(key) || lessonsNear(key).length > 0);
}

function judgeOf(lessons: Lesson[], forMoneyIn: boolean): Judge {
  const own = lessons.filter(({ teacher }) => isIn(teacher) === forMoneyIn);
  // An account of the household's is one whichever way the money goes.
  const mirrored = lessons.filter(({ teacher, category }) => isIn(teacher) !== forMoneyIn && category === INTERNAL);
  const all = [...mirrored, ...own];

  // Filing an employer's bonus must not refile the rows that say "salary": a row that states its purpose follows
  // only lessons with that purpose. One that states none prefers its like, and otherwise follows any.
  const judgeFor = memoize((purpose: CategoryId | null) => {
    const alike = all.filter(({ teacher }) => purposeStatedBy(teacher) === purpose);
    return judgeByName(purpose === null ? [...all, ...alike] : alike);
  });
  return (transaction) => judgeFor(purposeStatedBy(transaction))(transaction);
}

function purposeStatedBy(row: Transaction): CategoryId | null {
  const decisive = sureSuggestion(row);
  return decisive?.source === "trade_word" ? decisive.category : null;
}

/** Of several lessons for one merchant, the last in the list holds. */
function judgeByName(lessons: Lesson[]): Judge {
  const latest = new Map(lessons.map((lesson) => [lesson.teacher.merchant.key, lesson]));
  const exact = new Map(
    [...latest].map(([key, { category, teacher }]) => [key, certain("same_merchant", category, teacher)]),
  );

  const lessonsNear = spellingIndex(
    [...latest].filter(([, { teacher, category }]) => maySpellLoosely(teacher) && groupOf(category) !== "transfer"),
  );
  const bySpelling = memoize((key: string): readonly Verdict[] => {
    const [best, ...others] = lessonsNear(key);
    if (!best || others.some(({ value }) => value.category !== best.value.category)) return NO_OPINION;
    const { category, teacher } = best.value;
    return [{ source: "near_spelling", category, confidence: best.similarity, related: teacher }];
  });

  return (transaction) => {
    const { key } = transaction.merchant;
    return exact.get(key) ?? (maySpellLoosely(transaction) ? bySpelling(key) : NO_OPINION);
  };
}

// One letter can tell two people apart, and the dictionary has already gathered the spellings of a brand.
function maySpellLoosely({ merchant }: Transaction): boolean {
  return merchant.kind !== "person" && merchant.kind !== "brand";
}
