import type { HouseholdView } from "../household/view.ts";
import { dictionary } from "../merchants/brands/dictionary.ts";
import { isGivenName } from "../text/given-names.ts";
import { phrasesAt, splitWords } from "../text/phrases.ts";
import { fold } from "../text/words.ts";
import { findTerms } from "./find-terms.ts";
import { merchantTermsOf } from "./merchant-terms.ts";
import { LONG_NUMBER, PRIVATE_SHAPES, PSEUDONYM, STAND_IN } from "./patterns.ts";
import type { Finder, PrivateKind, PrivateSpan, Referent } from "./private-span.ts";
import type { Term, Vocabulary } from "./term.ts";
import { ordinaryNumbersOf, termsOf } from "./terms.ts";

/** The finder of a household's private text. `shown` gives a merchant's name as a model reads it. */
export async function loadFinder(
  view: HouseholdView,
  vocabulary: Vocabulary,
  shown: (merchant: string) => string,
): Promise<Finder> {
  let terms: Term[] | undefined;
  return (whole, source = "question") => {
    terms ??= [...termsOf(view, vocabulary), ...merchantTermsOf(view, vocabulary, shown)];
    const blank = (found: string) => " ".repeat(found.length);
    const text = whole.replace(PSEUDONYM, blank).replace(STAND_IN, blank);
    const known = findTerms(text, source === "note" ? [...terms, ...ordinaryNumbersOf(view)] : terms, true).flatMap(
      ({ start, end, terms: found }): PrivateSpan[] => {
        const [first] = found;
        const written = text.slice(start, end);
        if (
          !first ||
          found.some(({ isReadable }) => isReadable) ||
          (first.kind !== "number" && vocabulary.has(written))
        )
          return [];
        if (vocabulary.has(fold(written)) && /\b(in|since|last|until) $/i.test(text.slice(0, start))) return [];
        if (found.every(({ needsCapital }) => needsCapital) && !/^\p{Lu}/u.test(written)) return [];
        return [{ start, end, kind: first.kind, reason: "known", standsFor: found.flatMap(referentsOf) }];
      },
    );
    const shaped = [...PRIVATE_SHAPES, { label: "number", pattern: LONG_NUMBER }].flatMap(({ label, pattern }) =>
      [...text.matchAll(pattern)].map(({ 0: found, index }): PrivateSpan => {
        return { start: index, end: index + found.length, kind: label as PrivateKind, reason: "shape", standsFor: [] };
      }),
    );
    for (const { 0: run, index: start } of source === "note"
      ? text.matchAll(/\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]*)*/gu)
      : []) {
      const isName = fold(run)
        .split(" ")
        .some((word) => isGivenName(word) && !vocabulary.has(word));
      const isBrand = phrasesAt(dictionary("own"), splitWords(run), 0).some(({ from, to }) => to - from > 1);
      if (isName && !isBrand)
        shaped.push({ start, end: start + run.length, kind: "person", reason: "shape", standsFor: [] });
    }
    const spans: PrivateSpan[] = [];
    for (const span of [...known, ...shaped].sort((a, b) => a.start - b.start || b.end - a.end)) {
      const last = spans.at(-1);
      if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
      else spans.push(span);
    }
    return spans;
  };
}

function referentsOf({ kind, subject, merchant }: Term): Referent[] {
  if (merchant) return [{ type: "merchant", key: merchant }];
  return subject ? [{ type: kind === "account" ? "account" : "member", key: subject }] : [];
}
