import { memoize, oncePer } from "../../base/collections/memoize.ts";
import { blankOut, type Span } from "../../base/reading/wording.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { findTerms } from "../../view/names/find-terms.ts";
import { spellingsOf } from "../../view/names/spellings.ts";
import type { PrivateKind, Term, Vocabulary } from "../../view/names/term.ts";
import { PSEUDONYM, STAND_IN } from "../patterns.ts";
import type { Finder, PrivateSpan } from "../private-span.ts";
import { isPlainWord, namesCompany } from "./form-words.ts";
import { findInstitutions } from "./institutions.ts";
import { findKnown } from "./known.ts";
import { type KnownName, knownNamesOf } from "./known-names.ts";
import { isFirstName, isListed, isSurname } from "./ordinary.ts";
import { type Passage, readPassage } from "./passage.ts";
import { BLANKED } from "./rule.ts";
import { findShapes } from "./shapes.ts";
import { findIntroduced, findUnknown } from "./strangers.ts";

/** Makes the function that finds a household's private text. `shown` gives a merchant's name as a model reads it. */
export function buildFinder(view: HouseholdView, vocabulary: Vocabulary, shown: (merchant: string) => string): Finder {
  const knownNames = memoize<void, KnownName[]>(() => knownNamesOf(view, vocabulary, shown));
  const freedTerms = view.ledger.words.freed
    .flatMap(spellingsOf)
    .map((spelling): Term => ({ ...spelling, kind: "label" }));

  return (written, source = "question") => {
    const names = knownNames();
    const blank = (found: string) => BLANKED.hidden.repeat(found.length);
    const text = written.replace(PSEUDONYM, blank).replace(STAND_IN, blank);
    const whole = readPassage(text, vocabulary, source);
    // Shapes are read with the freed words in place: to free "example" is not to free an e-mail address.
    const freed = findTerms(text, freedTerms, false);
    const shapes = findShapes(whole, source, view.settings.country).filter(
      (span) => !freed.some((free) => covers(text, free, span)),
    );
    const passage = freed.length > 0 ? readPassage(blankOut(text, freed, BLANKED.hidden), vocabulary, source) : whole;

    const known = findKnown(passage, names, source);
    const taken = blankOut(text, [...known, ...shapes], BLANKED.hidden);
    const untaken = (spans: Span[]) => spans.flatMap((span) => restOf(span, taken));
    const unknown = findUnknown(passage)
      .filter((span) => !passage.wordsIn(span).every(({ word }) => readableWords(names).has(word)))
      .filter((span) => source !== "document" || !belongsToForm(passage, span));
    const institutions = source === "document" ? [] : findInstitutions(passage);
    return merge(text, [
      ...known,
      ...shapes.map((span) => found(span, span.kind, "shape")),
      ...untaken(findIntroduced(passage)).map((span) => found(span, "person", "shape")),
      ...untaken(institutions).map((span) => found(span, "name", "unknown")),
      ...untaken(unknown).map((span) =>
        found(span, isFirstName(passage.wordsIn(span)[0]?.word ?? "") ? "person" : "name", "unknown"),
      ),
    ]);
  };
}

const readableWords = oncePer(
  (names: KnownName[]) => new Set(names.filter(({ origin }) => origin === "readable").flatMap(({ words }) => words)),
);

// A lender's or insurer's name stays, since a document is read for it. So do plain words of any of the languages.
function belongsToForm(passage: Passage, span: Span): boolean {
  const isPlain = (word: string) => isPlainWord(word) || (isListed(word) && !isFirstName(word) && !isSurname(word));
  return namesCompany(passage.text, span) || passage.wordsIn(span).every(({ word }) => isPlain(word));
}

// A term is letters and digits only, so the + or bracket that opens a phone number lies outside it.
function covers(text: string, outer: Span, inner: Span): boolean {
  return !/[\p{L}\p{N}]/u.test(text.slice(inner.start, outer.start) + text.slice(outer.end, inner.end));
}

function found({ start, end }: Span, kind: PrivateKind, reason: PrivateSpan["reason"]): PrivateSpan {
  return { start, end, kind, reason, standsFor: [] };
}

/** The words of a span that nothing surer has taken, so that a known name keeps its own span and its meaning. */
function restOf({ start, end }: Span, taken: string): Span[] {
  return [...taken.slice(start, end).matchAll(/\p{L}(?:[^\uE000]*[\p{L}\p{M}])?/gu)].map(({ 0: words, index }) => ({
    start: start + index,
    end: start + index + words.length,
  }));
}

// Of two spans in one place, the one listed first is kept.
function merge(text: string, spans: PrivateSpan[]): PrivateSpan[] {
  const merged: PrivateSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    const isAlike = last?.kind === span.kind && last.standsFor.length + span.standsFor.length === 0;
    const continues = isAlike && /^[ -]?$/.test(text.slice(last.end, span.start));
    if (last && (span.start < last.end || continues)) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}
