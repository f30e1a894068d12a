import { groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { fold } from "../../base/text/words.ts";
import type { Term } from "./term.ts";

/** Where a piece of a text starts and ends. */
type Place = { start: number; end: number };

/** Where a text holds a term. Several terms may share a place, as a family shares a surname. */
export type Sighting<Found extends Term = Term> = Place & { terms: Found[] };

/** A folded run of letters or of digits, and its place. */
export type Token = Place & { word: string };

/** How many tokens some terms cover. */
interface Match {
  length: number;
  terms: Term[];
}

// Shorter pieces turn up by chance inside ordinary words.
const SHORTEST_PIECE = 5;
// A name of several words that was cut short counts once this much of it is left.
const SHORTEST_CUT_PHRASE = 10;

// Plurals and genitives: the Okonkwos, Geralds, Hansens.
const ENDINGS = ["s", "es", "n", "en", "ns", "ens"];

// A ledger can hold thousands of payees, so terms are looked up and not tried one by one.
const indexOf = oncePer((terms: readonly Term[]) => {
  const spelt = terms.map((term) => ({ term, letters: term.words.join("") }));
  return {
    whole: groupBy(terms, ({ words }) => words.join("")),
    byOpening: groupBy(spelt, ({ letters }) => letters.slice(0, SHORTEST_PIECE)),
  };
});
type Index = ReturnType<typeof indexOf>;

/**
 * The terms in a text, longest first where they overlap, whatever the case, accents and punctuation.
 * `loosely` also finds a term with an ending, glued to its neighbours or cut short. `admits` has the last word.
 */
export function findTerms<Sought extends Term>(
  text: string,
  terms: readonly Sought[],
  loosely: boolean,
  admits: (term: Sought, place: Place) => boolean = () => true,
): Sighting<Sought>[] {
  const [tokens, index] = [tokensOf(text), indexOf(terms)];
  const matches = tokens.map(({ word, start }, at) => {
    const candidates = [...matchesFrom(tokens, at, index, loosely), ...(loosely ? [matchInside(word, index)] : [])];
    for (const { length, terms: found } of candidates) {
      const place = { start, end: tokens[at + length - 1]?.end ?? start };
      const admitted = (found as Sought[]).filter((term) => admits(term, place));
      if (admitted.length > 0) return { length, terms: admitted };
    }
    return null;
  });
  const sightings: Sighting<Sought>[] = [];
  const endOf = (at: number) => at + (matches[at]?.length ?? 0);
  let covered = 0;
  for (const [at, match] of matches.entries()) {
    // Of a term that starts inside the last one, the rest is a sighting too, unless the next takes it in.
    if (!match || (at < covered && endOf(at) <= Math.max(covered, endOf(covered)))) continue;
    const [first, last] = [tokens[Math.max(at, covered)], tokens[endOf(at) - 1]];
    if (first && last) sightings.push({ start: first.start, end: last.end, terms: match.terms });
    covered = endOf(at);
  }
  return sightings;
}

export function tokensOf(text: string): Token[] {
  return [...text.matchAll(/\p{L}[\p{L}\p{M}\p{Cf}]*|\p{N}+/gu)].map(({ 0: word, index }) => ({
    word: fold(word),
    start: index,
    end: index + word.length,
  }));
}

// Tokens are joined before comparing, so "DE LA TOUR", "Delatour" and an IBAN in groups of four all match.
function matchesFrom(tokens: Token[], at: number, { whole, byOpening }: Index, loosely: boolean): Match[] {
  const longestFirst: Match[] = [];
  let joined = "";
  for (let length = 1; at + length <= tokens.length; length++) {
    joined += tokens[at + length - 1]?.word;
    // Two of our own words may run together into a name: "in a" is not Ina.
    const mayJoin = (term: Term) => length === 1 || term.words.length > 1 || (loosely && !term.asWritten);
    const exact = whole.get(joined)?.filter(mayJoin) ?? [];
    const opening = joined.length < SHORTEST_PIECE ? [] : (byOpening.get(joined.slice(0, SHORTEST_PIECE)) ?? []);
    const longer = opening.filter(({ letters }) => letters.startsWith(joined)).map(({ term }) => term);
    const inflected = ENDINGS.filter((ending) => joined.endsWith(ending) && joined.length - ending.length > 2)
      .flatMap((ending) => whole.get(joined.slice(0, -ending.length)) ?? [])
      .filter(({ words, asWritten }) => words.length === length && !asWritten);
    const cut = longer.filter((term) => mayBeCutTo(term, joined, length));
    longestFirst.unshift(...(loosely ? [exact, inflected, cut] : [exact]).map((terms) => ({ length, terms })));
    if (joined.length >= SHORTEST_PIECE && longer.length === 0) break;
  }
  return longestFirst;
}

function mayBeCutTo({ words, kind, asWritten }: Term, letters: string, tokenCount: number): boolean {
  if (asWritten || kind === "bank") return false;
  if (words.length === 1) return tokenCount === 1;
  const isName = kind === "person" || kind === "employer" || kind === "school";
  return isName && letters.length >= SHORTEST_CUT_PHRASE && letters.length > (words[0]?.length ?? 0);
}

function matchInside(word: string, { byOpening }: Index): Match {
  const terms: Term[] = [];
  for (let at = 0; at + SHORTEST_PIECE <= word.length; at++) {
    for (const { term, letters } of byOpening.get(word.slice(at, at + SHORTEST_PIECE)) ?? []) {
      // Chase is in "purchase", and Ally in "really".
      const isSlight = term.asWritten || (term.kind === "bank" && letters.length < 2 * SHORTEST_PIECE);
      if (!isSlight && word.startsWith(letters, at)) terms.push(term);
    }
  }
  return { length: 1, terms };
}
