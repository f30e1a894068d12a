import { isUnder, UNCATEGORIZED } from "../../../base/categories/tree.ts";
import { memoize } from "../../../base/collections/memoize.ts";
import { weekdayOf } from "../../../base/dates/dates.ts";
import { fromMajor } from "../../../base/money/amount.ts";
import { type Annotation, WEEKDAYS } from "../../../home/memory/schemas/categorization.ts";
import type { Decide } from "../step.ts";
import { inDescription, inMerchant, type Test } from "./payments.ts";

type Match = { [Key in keyof Annotation["match"]]-?: NonNullable<Annotation["match"][Key]> };

/** A key of an annotation's `match`. */
export type Condition = keyof Match;

/** An annotation, ready to be tried on transactions. */
export interface Matcher {
  annotation: Annotation;
  conditions: { condition: Condition; holds: Test }[];
  matches: Test;
}

// Cheapest first, so that a pattern runs only on the rows that the rest lets through.
const TESTS: { [Key in Condition]: (value: Match[Key], unannotated: Decide) => Test } = {
  date_from: (first) => (row) => row.date >= first,
  date_to: (last) => (row) => row.date <= last,
  tx_keys(ids) {
    const wanted = new Set(ids);
    return ({ id }) => wanted.has(id);
  },
  amount_min(major) {
    const least = minorIn(major);
    return ({ amountMinor, currency }) => amountMinor >= least(currency);
  },
  amount_max(major) {
    const most = minorIn(major);
    return ({ amountMinor, currency }) => amountMinor <= most(currency);
  },
  weekdays(names) {
    const isWanted = memoize((date: string) => names.some((name) => name === WEEKDAYS[weekdayOf(date) - 1]));
    return ({ date }) => isWanted(date);
  },
  merchant_key: inMerchant,
  description: inDescription,
  category_in: (names, unannotated) => (row) => {
    const category = unannotated(row)?.category ?? UNCATEGORIZED;
    return names.some((name) => isUnder(category, name));
  },
};

export const CONDITIONS = Object.keys(TESTS) as Condition[];

/** Prepares an annotation. `unannotated` gives the category that the steps below the annotations would give. */
export function matcherOf(annotation: Annotation, unannotated: Decide): Matcher {
  const conditions = CONDITIONS.flatMap((condition) => {
    const value = annotation.match[condition];
    return value == null ? [] : { condition, holds: TESTS[condition](value as never, unannotated) };
  });
  return { annotation, conditions, matches: (row) => conditions.every(({ holds }) => holds(row)) };
}

function minorIn(major: number) {
  return memoize((currency: string) => fromMajor(major, currency));
}
