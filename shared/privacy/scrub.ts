import { dictionary } from "../merchants/brands/dictionary.ts";
import { isGivenName } from "../text/given-names.ts";
import { phrasesAt, splitWords } from "../text/phrases.ts";
import { fold, wordsOf } from "../text/words.ts";
import { findTerms, replaceSightings, type Sighting } from "./find-terms.ts";
import { LONG_NUMBER, PRIVATE_SHAPES, PSEUDONYM, STAND_IN } from "./patterns.ts";
import type { Term, Vocabulary } from "./term.ts";

/** What takes the place of a term that was found. */
export type StandIn = (sighting: Sighting) => string;

/** What to take out of typed text, and what to put in its place. */
export interface Scrubbing {
  terms: Term[];
  /** Built on first use: most calls read no typed text. */
  merchants(): Term[];
  vocabulary: Vocabulary;
  standIn: StandIn;
}

// Currency codes are among our words, and nobody types one of these for the money.
const NAMES_LIKE_CODES = /^(?:bob|ron|gel|pen|mad|sam)$/;

/** Text from a bank or a note, without the household's terms, private numbers, or anything that reads as a name. */
export function scrubOutsideText(text: string, scrubbing: Scrubbing): string {
  const known = withoutNames(maskShapes(text), scrubbing, () => false);
  return known.replace(/\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]*)*/gu, (run) =>
    holdsGivenName(run, scrubbing.vocabulary) ? "[person]" : run,
  );
}

/** The owner's question with the household's names and hidden merchants replaced. The rest is their own wording. */
export function scrubQuestion(text: string, scrubbing: Scrubbing): string {
  // Accounts go first, so that a known IBAN becomes its account's pseudonym and not just "[iban]".
  const accounts = scrubbing.terms.filter(({ kind }) => kind === "account");
  const masked = maskShapes(replaceAll(text, sightingsIn(text, accounts, false), scrubbing.standIn));
  return withoutNames(masked, scrubbing, (found) => isPlainWording(masked, found, scrubbing.vocabulary));
}

function withoutNames(text: string, scrubbing: Scrubbing, isExempt: (found: Sighting) => boolean): string {
  const own = sightingsIn(text, scrubbing.terms, true).filter((found) => !isExempt(found));
  const named = hiddenMerchantsIn(text, scrubbing);
  // "Pharmacie Kerbrat" is a merchant, but Kerbrat alone is the family.
  const merchants = named.filter((found) => own.every((term) => !overlap(found, term) || isInside(term, found)));
  const rest = own.filter((term) => !merchants.some((found) => overlap(found, term)));
  const inOrder = [...rest, ...merchants].sort((a, b) => a.start - b.start);
  const scrubbed = replaceAll(text, inOrder, scrubbing.standIn);
  if (merchants.length === named.length) return scrubbed;
  // Part of a merchant's name went with one of the household's, and the other part may still tell.
  return replaceAll(scrubbed, hiddenMerchantsIn(scrubbed, scrubbing), scrubbing.standIn);
}

function hiddenMerchantsIn(text: string, { merchants, vocabulary }: Scrubbing): Sighting[] {
  return sightingsIn(text, merchants(), true)
    .map((found) => ({ ...found, terms: found.terms.filter((term) => fitsCase(text, found, term)) }))
    .filter(({ terms }) => terms.length > 0 && !terms.some(({ isReadable }) => isReadable))
    .filter((found) => !isMonthOrVerb(text, found, vocabulary));
}

const overlap = (a: Sighting, b: Sighting) => a.start < b.end && b.start < a.end;
const isInside = (a: Sighting, b: Sighting) =>
  a.start >= b.start && a.end <= b.end && a.end - a.start < b.end - b.start;

// Earlier exchanges are scrubbed again, and the pseudonyms in them must stay as they are.
function sightingsIn(text: string, terms: Term[], loosely: boolean): Sighting[] {
  const blank = (found: string) => " ".repeat(found.length);
  return findTerms(text.replace(PSEUDONYM, blank).replace(STAND_IN, blank), terms, loosely);
}

function fitsCase(text: string, { start }: Sighting, { needsCapital }: Term): boolean {
  return !needsCapital || /\p{Lu}/u.test(text.charAt(start));
}

// A digit that follows a name would otherwise turn adult-1 into adult-12.
function replaceAll(text: string, sightings: Sighting[], standIn: StandIn): string {
  const gapAt = (index: number) => (/\w/.test(text.charAt(index)) ? " " : "");
  return replaceSightings(text, sightings, (found) => `${gapAt(found.start - 1)}${standIn(found)}${gapAt(found.end)}`);
}

function maskShapes(text: string): string {
  const masked = PRIVATE_SHAPES.reduce((rest, { label, pattern }) => rest.replace(pattern, `[${label}]`), text);
  // A pseudonym's hash may be all digits.
  const numberOrPseudonym = new RegExp(`(${PSEUDONYM.source})|${LONG_NUMBER.source}`, "g");
  return masked.replace(numberOrPseudonym, (_, pseudonym?: string) => pseudonym ?? "[number]");
}

// Free is a given name, and Free Mobile a brand.
function holdsGivenName(run: string, vocabulary: Vocabulary): boolean {
  const words = splitWords(run);
  const brands = words
    .flatMap((_, at) => phrasesAt(dictionary("own"), words, at))
    .filter(({ from, to }) => to - from > 1);
  const isInBrand = (at: number) => brands.some(({ from, to }) => from <= at && at < to);
  return words.some(({ folded }, at) => isGivenName(folded) && !vocabulary.has(folded) && !isInBrand(at));
}

// "the gas bill", "in May" and "May I" are English, even in the home of Bill and May.
function isPlainWording(text: string, found: Sighting, vocabulary: Vocabulary): boolean {
  const written = text.slice(found.start, found.end);
  const words = wordsOf(written);
  const isFullName = words.length > 1 && found.terms.some((term) => term.words.length > 1);
  if (isFullName || !words.every((word) => vocabulary.has(word)) || NAMES_LIKE_CODES.test(written)) return false;
  return written === written.toLowerCase() || isMonthOrVerb(text, found, vocabulary);
}

function isMonthOrVerb(text: string, { start, end }: Sighting, vocabulary: Vocabulary): boolean {
  if (!vocabulary.has(fold(text.slice(start, end)))) return false;
  const isMonth =
    /\b(in|since|last|this|until|during) $|\d $/i.test(text.slice(0, start)) || /^ \d/.test(text.slice(end));
  return isMonth || /^ (I|we|my)\b/.test(text.slice(end));
}
