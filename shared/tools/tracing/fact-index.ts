import { groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import type { Claim } from "./claims.ts";
import { type Fact, subjectOf } from "./facts.ts";
import { fitIn, NO, YES } from "./fit.ts";
import { boundsOf, readingAs } from "./matching.ts";
import { inside } from "./passages.ts";
import type { Written } from "./written.ts";

/** A session's facts, indexed so that a figure need not be compared with all of them. */
export interface FactIndex {
  all: readonly Fact[];
  /** Those that a figure may be a rounding of, oldest first. */
  matching(figure: Written): Fact[];
  /** Those of the subject, account or person that a claim names, or of none if it names none. */
  named(claim: Claim): Fact[];
  /** Those of the same subject as a number. */
  beside(fact: Fact): Fact[];
  /** Those with no subject. */
  overall: Fact[];
}

export function indexOf(all: readonly Fact[]): FactIndex {
  const bySize = all.map((fact, age) => ({ start: Math.abs(fact.value), fact, age })).sort((a, b) => a.start - b.start);
  const bySubject = groupBy(all, subjectOf);
  const overall = all.filter(({ labels }) => labels.categories.length + labels.names.length === 0);
  return {
    all,
    overall,
    matching: (figure) =>
      inside(bySize, boundsOf(figure))
        .filter(({ start }) => readingAs(figure, start))
        .sort((a, b) => a.age - b.age)
        .map(({ fact }) => fact),
    beside: (fact) => bySubject.get(subjectOf(fact)) ?? [],
    named: oncePer((claim: Claim) => {
      const respects = (["subject", "account", "person"] as const).filter((respect) => claim[respect]);
      if (respects.length === 0) return overall;
      const isNamed = ([fact]: Fact[]) => {
        const fits = respects.map((respect) => fitIn(respect, claim, fact as Fact));
        return fits.includes(YES) && !fits.includes(NO);
      };
      return [...bySubject.values()].filter(isNamed).flat();
    }),
  };
}
