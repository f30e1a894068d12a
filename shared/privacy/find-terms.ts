import { groupBy } from "../collections/group.ts";
import { oncePer } from "../collections/memoize.ts";
import { fold } from "../text/words.ts";
import type { Term } from "./term.ts";

/** Where a text holds a term. Several terms may share a place, as a family shares a surname. */
export interface Sighting {
  start: number;
  end: number;
  terms: Term[];
}

interface Token {
  word: string;
  start: number;
  end: number;
}

/** How many tokens some terms cover. */
interface Match {
  length: number;
  terms: Term[];
}

// Shorter pieces turn up by chance inside ordinary words.
const SHORTEST_PIECE = 5;
// A name of several words that was cut short counts once this much of it is left.
const SHORTEST_CUT_PHRASE = 10;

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
 * `loosely` also finds a term that a bank glued to its neighbours or cut short.
 */
export function findTerms(text: string, terms: readonly Term[], loosely: boolean): Sighting[] {
  const [tokens, index] = [tokensOf(text), indexOf(terms)];
  const sightings: Sighting[] = [];
  const matches = tokens.map(
    ({ word }, at) => matchFrom(tokens, at, index, loosely) ?? (loosely ? matchInside(word, index) : null),
  );
  const endOf = (at: number) => at + (matches[at]?.length ?? 0);
  let covered = 0;
  for (const [at, match] of matches.entries()) {
    // Of a term that starts inside the last one, the rest is a sighting too, unless the next takes it in.
    if (!match || (at < covered && endOf(at) <= endOf(covered))) continue;
    const [first, last] = [tokens[Math.max(at, covered)], tokens[endOf(at) - 1]];
    if (first && last) sightings.push({ start: first.start, end: last.end, terms: match.terms });
    covered = endOf(at);
  }
  return sightings;
}

/** The text with each sighting replaced. */
export function replaceSightings(text: string, sightings: Sighting[], replace: (sighting: Sighting) => string): string {
  return sightings.reduceRight(
    (rest, found) => rest.slice(0, found.start) + replace(found) + rest.slice(found.end),
    text,
  );
}

function tokensOf(text: string): Token[] {
  return [...text.matchAll(/\p{L}[\p{L}\p{M}\p{Cf}]*|\p{N}+/gu)].map(({ 0: word, index }) => ({
    word: fold(word),
    start: index,
    end: index + word.length,
  }));
}

// Tokens are joined before comparing, so "DE LA TOUR", "Delatour" and an IBAN in groups of four all match.
function matchFrom(tokens: Token[], at: number, { whole, byOpening }: Index, loosely: boolean): Match | null {
  let longest: Match | null = null;
  let joined = "";
  for (let length = 1; at + length <= tokens.length; length++) {
    joined += tokens[at + length - 1]?.word;
    // Two of our own words may run together into a name: "in a" is not Ina.
    const mayJoin = (term: Term) => length === 1 || term.words.length > 1 || (loosely && !term.asWritten);
    const exact = whole.get(joined)?.filter(mayJoin) ?? [];
    if (exact.length > 0) longest = { length, terms: exact };
    if (joined.length < SHORTEST_PIECE) continue;

    const longer = byOpening.get(joined.slice(0, SHORTEST_PIECE))?.filter(({ letters }) => letters.startsWith(joined));
    if (!longer?.length) break;
    const cut = longer.map(({ term }) => term).filter((term) => mayBeCutTo(term, joined, length));
    if (loosely && exact.length === 0 && cut.length > 0) longest = { length, terms: cut };
  }
  return longest;
}

function mayBeCutTo({ words, kind, asWritten }: Term, letters: string, tokenCount: number): boolean {
  if (asWritten || kind === "bank") return false;
  if (words.length === 1) return tokenCount === 1;
  const isName = kind === "person" || kind === "employer" || kind === "school";
  return isName && letters.length >= SHORTEST_CUT_PHRASE && letters.length > (words[0]?.length ?? 0);
}

function matchInside(word: string, { byOpening }: Index): Match | null {
  const terms: Term[] = [];
  for (let at = 0; at + SHORTEST_PIECE <= word.length; at++) {
    for (const { term, letters } of byOpening.get(word.slice(at, at + SHORTEST_PIECE)) ?? []) {
      // Chase is in "purchase", and Ally in "really".
      const isSlight = term.asWritten || (term.kind === "bank" && letters.length < 2 * SHORTEST_PIECE);
      if (!isSlight && word.startsWith(letters, at)) terms.push(term);
    }
  }
  return terms.length > 0 ? { length: 1, terms } : null;
}
