import { BUILT_IN_CATEGORIES } from "../../../base/categories/tree.ts";
import type { Matcher } from "../matching/annotations.ts";
import { NO_OPINION, type Step } from "../step.ts";
import type { Transaction } from "../transaction.ts";

/** The category of the row's annotation. A misspelt one is no opinion: it would put money outside every total. */
export const annotations: Step = {
  name: "annotation",
  prepare({ ledger }) {
    const known = new Set([...BUILT_IN_CATEGORIES, ...ledger.ownCategories]);
    return ({ annotation }) =>
      annotation?.category && known.has(annotation.category)
        ? [{ source: "annotation", category: annotation.category, confidence: 1, evidence: annotation.id }]
        : NO_OPINION;
  },
};

/** Gives a row the first annotation that matches it. Its tags and event hold whoever decides the category. */
export function annotate(transaction: Transaction, matchers: readonly Matcher[]): void {
  const annotation = matchers.find(({ matches }) => matches(transaction))?.annotation;
  if (!annotation) return;
  transaction.annotation = annotation;
  transaction.event = annotation.event ?? null;
  if (annotation.tags) transaction.tags = [...new Set([...transaction.tags, ...annotation.tags])];
}
