import { fold } from "../text/words.ts";
import { findDates } from "./dates.ts";
import { type Measure, measureOf, UNIT } from "./units.ts";
import { anyOf, blankOut, regex, type Span, spanOf } from "./wording.ts";

/** A number in a text. Its span takes in its unit, if it has one. */
export interface Quantity extends Span, Partial<Measure> {
  value: number;
}

const GROUPED = String.raw`[1-9]\d{0,2}(?<mark>[ .,'’])\d{3}(?:\k<mark>\d{3}){0,4}|[1-9]\d?(?:,\d\d){1,3},\d{3}`;
const NUMBER = regex`(?<!\d|\d[.,/])(?:${GROUPED}|\d{1,15})(?:[.,]\d{1,6})?(?!\d|[.,]\d)`;

// "250.000,- €", "12 (douze) mois", "douze (12) mois" and "24-month" all have their unit.
const UNIT_AFTER = new RegExp(String.raw`^(?:[,.]-{1,2}|\)| \([\p{L} -]{2,40}\))?(?! \p{Sc}\d)(?:\s|-)?(${UNIT})`, "u");
const SIGN_BEFORE = new RegExp(String.raw`(?:(?<!\d ?)|(?<= )(?=\p{Sc}$))(${UNIT}) ?$`, "u");
const UNIT_IN_LABEL = new RegExp(String.raw`(?:\(|\b(?:en|in) )(${UNIT})(?:\)[ :]*|[ :]*:)\s*$`, "u");

const NUMBER_WORDS: Record<number, string> = {
  1: "un une uno una ein eine einem einen einer eines one",
  2: "deux due zwei two",
  3: "trois tre drei three",
  4: "quatre quattro vier four",
  5: "cinq cinque fünf five",
  6: "six sei sechs",
  7: "sept sette sieben seven",
  8: "huit otto acht eight",
  9: "neuf nove neun nine",
  10: "dix dieci zehn ten",
  12: "douze dodici zwölf twelve",
  14: "quatorze quattordici vierzehn fourteen",
  15: "quinze quindici fünfzehn fifteen",
  20: "vingt venti zwanzig twenty",
  24: "vingt-quatre ventiquattro vierundzwanzig twenty-four",
  25: "vingt-cinq venticinque fünfundzwanzig twenty-five",
  30: "trente trenta dreißig thirty",
};
// The lookbehind leaves out the end of a longer number, as in "trente-six" and "vingt et un".
const SPELLED = regex`(?<!-|\b(?:et|cent|hundred|\w+ty) )${anyOf(Object.values(NUMBER_WORDS).join(" "))}`;

/** The numbers in a text, in any of the usual ways to group digits. No part of a date is one. */
export function findQuantities(written: string): Quantity[] {
  const text = blankOut(written, findDates(written), "_");
  const inFigures = [...text.matchAll(NUMBER)].map((match): Quantity => {
    const measured = withUnit(text, spanOf(match));
    const sign = /(?:^|[\s:(])[-−]$/.test(text.slice(Math.max(0, match.index - 2), match.index)) ? -1 : 1;
    // A minus before an amount shows the way the money goes. Before a rate it is part of the figure.
    return { ...measured, value: numberOf(match[0], measured) * (measured.unit === "percent" ? sign : 1) };
  });
  const inWords = [...text.matchAll(SPELLED)].map((match) => ({
    ...withUnit(text, spanOf(match)),
    value: spelledNumber(match[0]),
  }));
  return [...inFigures, ...inWords.filter(({ unit }) => unit !== undefined && unit !== "money")];
}

function withUnit(text: string, { start, end }: Span): Span & Partial<Measure> {
  const before = text.slice(Math.max(0, start - 30), start);
  const sign = SIGN_BEFORE.exec(before);
  const money = sign && measureOf(sign[1] ?? "");
  if (money?.unit === "money") return { ...money, start: start - (sign?.[0].length ?? 0), end };

  const after = UNIT_AFTER.exec(text.slice(end, end + 70));
  const following = after && measureOf(after[1] ?? "");
  if (following) return { ...following, start, end: end + after[0].length };

  const label = UNIT_IN_LABEL.exec(before);
  const labelled = label && measureOf(label[1] ?? "");
  return labelled ? { ...labelled, start: start - label[0].length, end } : { start, end };
}

// "1,250" is a thousand and more as an amount, and one and a quarter as a rate.
function numberOf(figures: string, { unit }: Partial<Measure>): number {
  const [, whole = figures, mark = "", last = ""] = /^(.*)([.,])(\d+)$/.exec(figures) ?? [];
  const couldGroup = last.length === 3 && (whole.includes(mark) || /^[1-9]\d{0,2}$/.test(whole));
  const digits = whole.replace(/\D/g, "");
  return Number(couldGroup && unit !== "percent" ? digits + last : `${digits}.${last}`);
}

function spelledNumber(word: string): number {
  const entry = Object.entries(NUMBER_WORDS).find(([, words]) => fold(words).split(" ").includes(fold(word)));
  return Number(entry?.[0]);
}
