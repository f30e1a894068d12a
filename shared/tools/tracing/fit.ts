import { groupOf, isUnder } from "../../base/categories/tree.ts";
import type { Claim, Said } from "./claims.ts";
import { type Months, type Quantity, STRETCHES, sortOf } from "./facts.ts";
import type { Mention } from "./mentions.ts";

/**
 * How well a number fits a text's words. `MAYBE` leaves it open: one merchant's total may be what the text calls
 * "groceries".
 */
export const [NO, MAYBE, YES] = [0, 1, 2];

/** The respects in which a number can fit what is said of a figure. */
export const RESPECTS = ["subject", "account", "person", "period", "measure", "traits"] as const;
export type Respect = (typeof RESPECTS)[number];

/** How well a number fits a claim in one respect. It fits wherever the text says nothing. */
export function fitIn(respect: Respect, claim: Claim, number: Quantity): number {
  if (respect === "traits") return traitFit(claim, number);
  if (respect === "measure") return measureFit(claim, number);
  const said = claim[respect];
  if (!said) return YES;
  if (respect === "subject") return subjectFit(said, number);
  return said.mentions.reduce((best, one) => Math.max(best, fitOf(one, number)), NO);
}

/** How well a number fits one label of the text. */
export function fitOf(mention: Mention, number: Quantity): number {
  const { categories, names, periods } = number.labels;
  if (mention.months) return periodFit(mention.months, periods);
  if (mention.categories) return categoryFit(mention.categories, categories);
  const own = names.filter((name) => sortOf(name) === mention.about);
  const isNamed = (name: string) =>
    mention.names?.some((one) => isSameName(name, one) || (mention.isLoose && name.startsWith(one)));
  if (own.some(isNamed)) return YES;
  // "Your card" says whose balance it is, but a payment passes through several accounts.
  if (mention.isLoose && mention.about === "account") {
    const isHeld = number.measures?.some((one) => one === "balance" || one === "owed");
    if (!isHeld || own.some((name) => !/^account-(main|cards|savings)/.test(name))) return YES;
  }
  return own.some((name) => !isReference(name)) ? NO : MAYBE;
}

// A search's text may be a part of the name that the answer gives.
const isSameName = (own: string, named: string) =>
  own === named || (!/\d/.test(own) && named.toLowerCase().includes(own.toLowerCase()));

// A series or a budget has an id, which says nothing against the name of a merchant.
const isReference = (name: string) => /^[a-z]{1,3}_|^(budget|contract)-/.test(name);

// A merchant is the closer label: "10 at Aldi for groceries" is not all the groceries.
function subjectFit({ mentions }: Said, number: Quantity): number {
  const best = (some: Mention[]) => some.reduce((fit, one) => Math.max(fit, fitOf(one, number)), NO);
  const named = mentions.filter(({ names, isAside }) => names && !isAside);
  if (named.length === 0) return best(mentions.filter((one) => one.categories || fitOf(one, number) === YES));
  if (best(mentions.filter(({ names }) => names)) === YES) return YES;
  return best(named);
}

function categoryFit(named: string[], own: string[]): number {
  if (own.length === 0) return MAYBE;
  if (own.some((one) => named.includes(one))) return YES;
  // A category of the household's own has a name that only its group hints at.
  const isWithin = (one: string) =>
    named.some((it) => isUnder(one, it) || (one.includes(".custom_") && isUnder(it, groupOf(one))));
  return own.some(isWithin) ? MAYBE : NO;
}

function periodFit(named: Months[], own: Months[]): number {
  const any = (test: (a: Months, b: Months) => boolean) => own.some((a) => named.some((b) => test(a, b)));
  if (any((a, b) => a.from === b.from && a.to === b.to)) return YES;
  return own.length === 0 || named.length === 0 || any((a, b) => a.from <= b.to && b.from <= a.to) ? MAYBE : NO;
}

function measureFit({ measure, change, figure, around, excluded }: Claim, { measures, role, kind }: Quantity): number {
  // "10 more than you earned" and "10 less than the budget" are differences too.
  // So is what something costs, in "10 more without it".
  const isGap = measures?.some((one) => /net|left|saved/.test(one) || (one === "spending" && excluded.length > 0));
  if (change !== undefined && role !== "change")
    return isGap || (kind === "percent" && change === 0) ? YES : measures || kind === "percent" ? NO : MAYBE;
  const mayBeChange =
    figure.sign ||
    around.some(({ about, trait }) => about === "direction" || trait === "average" || trait === "yearly");
  if (role === "change") return mayBeChange || !measure?.isOwn || measure.sign ? YES : NO;
  if (!measure || kind !== "money") return YES;
  if (!measures) return MAYBE;
  return measures.some((one) => measure.measures.includes(one)) ? YES : NO;
}

function traitFit({ traits: said }: Claim, { traits = [] }: Quantity): number {
  const isStretch = (trait: string) => (STRETCHES as readonly string[]).includes(trait);
  const stretches = said.filter(isStretch);
  if (stretches.length > 0 && !stretches.some((one) => traits.includes(one))) return MAYBE;
  const lacks = (one: (typeof said)[number]) => (one === "total" ? traits.includes("average") : !traits.includes(one));
  // Tools have many names for one payment, so the word only rules out a month's or a year's amount.
  return said.some((one) => !isStretch(one) && one !== "payment" && lacks(one)) ? MAYBE : YES;
}
