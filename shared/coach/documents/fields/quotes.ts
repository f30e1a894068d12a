import { findDates } from "../../../base/reading/dates.ts";
import { findQuantities } from "../../../base/reading/quantities.ts";
import { literally, type Span, spanOf } from "../../../base/reading/wording.ts";
import { readsAsInstruction } from "../../../privacy/injection.ts";
import type { Passage } from "./states-value.ts";

/** One place where a snippet occurs. */
export interface Quote extends Passage {
  /** Whether it, its sentence or the next one on either side reads like an order to a model. */
  isTainted: boolean;
}

const MOST_PLACES = 20;

/** Reads a document once, and gives the function that finds a snippet in it, whatever its line breaks. */
export function quoteFinder(text: string, usuallyMonthFirst: boolean): (snippet: string) => Quote[] {
  // Reading the whole text, not the snippet, keeps "50 000 €" from being cut out of "250 000 €".
  const [dates, quantities] = [findDates(text, usuallyMonthFirst), findQuantities(text)];
  const sentenceEnds = [...text.matchAll(/[.!?]\s+|\n+/g)].map((match) => spanOf(match).end);

  const quoteAt = ({ start, end }: Span): Quote => {
    const isInside = (found: Span) => found.start >= start && found.end <= end;
    const from = sentenceEnds.filter((at) => at <= start).at(-2) ?? 0;
    const to = sentenceEnds.filter((at) => at >= end).at(1);
    const wordStart = /\p{L}*$/u.exec(text.slice(Math.max(0, start - 30), start))?.[0] ?? "";
    const wordEnd = /^\p{L}*/u.exec(text.slice(end, end + 30))?.[0] ?? "";
    return {
      text: wordStart + text.slice(start, end) + wordEnd,
      dates: dates.filter(isInside),
      quantities: quantities.filter(isInside),
      isTainted: readsAsInstruction(text.slice(from, to)),
    };
  };

  return (snippet) => {
    const words = snippet.split(" ").map((word) => literally(word).replace(/['’]/g, "['’]"));
    const places = [...text.matchAll(new RegExp(words.join(String.raw`\s+`), "g"))];
    return places.slice(0, MOST_PLACES).map((match) => quoteAt(spanOf(match)));
  };
}
