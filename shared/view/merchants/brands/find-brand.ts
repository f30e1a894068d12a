import { groupOf } from "../../../base/categories/tree.ts";
import { isGivenName } from "../../../base/text/given-names.ts";
import { type Found, firstPart, joined, phrasesAt, splitWords, type Word } from "../../../base/text/phrases.ts";
import { findTradeWord } from "../../categories/trade-words.ts";
import { hasLegalForm } from "../name.ts";
import type { Reading } from "../reading.ts";
import { SURE_ENOUGH } from "../recognition.ts";
import { type Dictionary, dictionary, keysByOpening, type Spelling, TELLING_LENGTH } from "./dictionary.ts";
import { endsLongerName, opensLongerName, restOfName } from "./longer-name.ts";

/** A brand found in a text, with the words that follow it. */
export interface BrandMatch {
  brand: Spelling;
  after: readonly Word[];
}

/** Whether any of some country codes, parted by spaces, is a country where the household is likely to pay. */
export type IsHome = (countries: string) => boolean;

const ARTICLE = /^(?:the|les)$/;
const LENDER = /^(?:bank|banque|banca|society|fcu)$/;
const SHORTEST_ABROAD = 7;
const SHORTEST_INSIDE = 5;
const SHORTEST_GLUED = 6;

/** The brand that opens a row's name. */
export function findBrand(reading: Reading, isHome: IsHome): BrandMatch | undefined {
  const words = reading.texts[0] ?? [];
  const start = words.length - reading.name.length;
  const fits = (found: Found<Spelling>) =>
    found.to > start && isBelievable(found, words, reading, isHome) && !opensLongerName(found, words, reading);
  // A name may open with a word that was taken for the bank's ("Del Taco"), or come after "The".
  const starts = [start - 1, start, ...(ARTICLE.test(words[start]?.folded ?? "") ? [start + 1] : [])].filter(
    (at) => at >= 0,
  );
  const first = (brands: Dictionary) => starts.flatMap((at) => spellingsAt(brands, words, at, isHome)).find(fits);

  const own = first(dictionary("own"));
  const isSettled = own && (own.value.claim === "unique" || /^[A-Z]{2,3}$/.test(own.value.name));
  const found = isSettled ? own : longer(own, unlessTradeWord(first(dictionary("map")), words));
  if (found) return { brand: found.value, after: words.slice(found.to) };
  const damaged = findDamaged(reading.name, isHome);
  return damaged && !opensLongerName({ value: damaged.brand, from: start, to: start + 1 }, words, reading)
    ? damaged
    : undefined;
}

/** A brand with a name like no other, anywhere among some of a row's words. */
export function findBrandInside(words: readonly Word[], reading: Reading, isHome: IsHome): BrandMatch | undefined {
  for (let at = 0; at < words.length; at++) {
    const found = spellingsAt(dictionary("own"), words, at, isHome).find(
      ({ value, to }) => isHome(value.countries) && standsOut(value, joined(words.slice(at, to))),
    );
    if (found && !endsLongerName(found, words) && !opensLongerName(found, words, reading))
      return { brand: found.value, after: words.slice(found.to) };
  }
  return undefined;
}

// Three letters with no vowel, such as KFC, are no word of any language.
function standsOut({ claim }: Spelling, key: string): boolean {
  return claim === "unique" ? key.length >= SHORTEST_INSIDE : claim === "usual" && /^[^aeiouy\d]{3}$/.test(key);
}

// Longest first, and among equals the one at home.
function spellingsAt(brands: Dictionary, words: readonly Word[], at: number, isHome: IsHome): Found<Spelling>[] {
  return phrasesAt(brands, words, at).flatMap(({ value, from, to }) => {
    const spelling = value.find(({ countries }) => isHome(countries)) ?? value[0];
    return spelling ? [{ value: spelling, from, to }] : [];
  });
}

// The map lists short forms, and "Pret" is a loan wherever our own tables do not know it as a sandwich shop.
function unlessTradeWord(found: Found<Spelling> | undefined, words: readonly Word[]) {
  if (!found || found.to - found.from > 1) return found;
  const trade = findTradeWord(words.slice(found.from, found.to))?.value;
  const isWholeWord = trade?.word === words[found.from]?.folded;
  return trade && isWholeWord && groupOf(trade.category) !== groupOf(found.value.category) ? undefined : found;
}

// "Shell Select" is a branch of Shell, but "Orange Theory" is no telephone company.
function longer(own: Found<Spelling> | undefined, mapped: Found<Spelling> | undefined) {
  if (!own || !mapped) return own ?? mapped;
  const isBranch = own.value.claim === "usual" && mapped.value.category === "food.groceries";
  return mapped.to > own.to && mapped.value.category !== own.value.category && !isBranch ? mapped : own;
}

function isBelievable({ value, from, to }: Found<Spelling>, words: readonly Word[], reading: Reading, isHome: IsHome) {
  if (value.claim === "unique") return true;
  const key = joined(words.slice(from, to));
  // "B T P" is three initials, not BT.
  if (key.length === to - from && words[to]?.folded.length === 1 && !words[to]?.opensPart) return false;
  if (!isHome(value.countries) && (value.claim === "alone" || key.length < SHORTEST_ABROAD)) return false;

  const rest = restOfName({ from, to }, words);
  if (rest.some(({ folded }) => LENDER.test(folded))) return false;
  const trade = findTradeWord(rest)?.value;
  const isSameTrade = trade !== undefined && groupOf(trade.category) === groupOf(value.category);
  // "Paul" alone is more often a friend than the bakery, and "Douglas Meyer" than the perfumery.
  const isPaidAsShop =
    reading.channel === "purchase" ||
    reading.channel === "direct_debit" ||
    /^(?:com|inc)$/.test(words[to]?.folded ?? "");
  const mayBePerson = isGivenName(key) && !isPaidAsShop && !hasLegalForm(reading.name) && !isSameTrade;
  // Filling stations are called after any place.
  const mayHaveSurname = rest.length > 0 && value.category !== "transport.fuel";
  if (mayBePerson && (value.claim === "alone" || mayHaveSurname)) return false;
  if (value.claim === "usual")
    return !trade || isSameTrade || trade.confidence < SURE_ENOUGH || isForecourt(value, trade);
  return rest.length === 0 || (rest.length === 1 && isSameTrade);
}

// Filling stations have shops, and supermarkets have pumps.
function isForecourt(...sides: { category: string }[]): boolean {
  return ["transport.fuel", "food.groceries"].every((category) => sides.some((side) => side.category === category));
}

function findDamaged(name: readonly Word[], isHome: IsHome): BrandMatch | undefined {
  const part = firstPart(name);
  const brand = findCut(part, isHome) ?? findCut(part.slice(0, 2), isHome) ?? findGlued(part[0]?.folded ?? "", isHome);
  return brand && { brand: { ...brand, confidence: Math.min(brand.confidence, 0.75) }, after: name.slice(1) };
}

// "SAINSBURYSSMKT", or Amazon's mark before a seller's name in an export that drops the `*`.
function findGlued(word: string, isHome: IsHome): Spelling | undefined {
  if (word.startsWith("amz")) return dictionary("own").get("amazon")?.[0];
  const shortest = /^.{5}s$/.test(word) ? 5 : SHORTEST_GLUED;
  for (let length = Math.min(word.length - 1, 20); length >= shortest; length--) {
    const spellings = dictionary("own").get(word.slice(0, length));
    const found = spellings?.find(({ claim, countries }) => claim === "unique" && isHome(countries));
    if (found) return found;
  }
  return undefined;
}

// "BUFFALO WILD WI". Shorter texts are whole: no bank's field is that narrow.
function findCut(words: readonly Word[], isHome: IsHome): Spelling | undefined {
  const text = joined(words);
  if (text.length <= TELLING_LENGTH) return undefined;
  for (const brands of [dictionary("own"), dictionary("map")]) {
    const keys = keysByOpening(brands).get(text.slice(0, TELLING_LENGTH)) ?? [];
    const spellings = keys
      .filter((key) => key.startsWith(text) && text.length >= key.length * 0.6)
      .flatMap((key) => brands.get(key) ?? [])
      .filter(({ countries, name }) => isHome(countries) && isCutShort(name, words));
    if (new Set(spellings.map(({ name }) => name)).size === 1) return spellings[0];
  }
  return undefined;
}

// "Capital One" is a whole name, though "Capital One Auto" goes on from it.
function isCutShort(name: string, words: readonly Word[]): boolean {
  const last = words.at(-1)?.folded;
  return words.length > 2 || !splitWords(name).some(({ folded }) => folded === last);
}
