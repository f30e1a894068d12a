import { phrasesAt, splitWords } from "../../base/text/phrases.ts";
import { marksOf } from "../../base/text/word-list.ts";
import { dictionary } from "../../view/merchants/brands/dictionary.ts";
import type { Span } from "./passages.ts";
import { textBefore } from "./passages.ts";

/** A shop that a text names and no tool did, with the categories that its brand is known for. */
export interface Stranger extends Span {
  trades: string[];
}

const AT = /\b(?:at|chez|bei|presso|da) +$/i;
const PAID = /\b(?:paid|on|went to|go(?:es)? to) +$/i;
const OPENS = /(?:^|[\n|]|[.!?:;,] |\b(?:and|but|while|et|und|e) )[^\p{L}\d(]*(?:\d+\. +)?$/u;
// A card or a wallet is how something was paid, and not who was.
const MEANS = /^(?:debt|transfer|fees|cash)\b/;

/** The shops named in a text whose known names are blanked out, where they stand as a figure's label would. */
export function strangersIn(text: string): Stranger[] {
  const words = splitWords(text);
  return words.flatMap(({ start, end, folded }, at): Stranger | [] => {
    if (!/\p{Lu}/u.test(text[start] ?? "") || folded.length < 3) return [];
    const before = textBefore(text, start, 20).replaceAll("*", "");
    const isAt = AT.test(before);
    if (!isAt && !PAID.test(before) && !OPENS.test(before)) return [];
    const [brand] = phrasesAt(dictionary("own"), words, at);
    if (!brand) {
      const isName = /['’]s$/.test(text.slice(start, end)) ? !/^ [a-z]/.test(text.slice(end)) : marksOf(folded) === 0;
      return /\b(?:at|chez) +$/i.test(before) && isName && folded.length > 3 ? { start, end, trades: [] } : [];
    }
    const trades = brand.value
      .filter(
        ({ claim, category, confidence }) => (isAt || claim === "unique") && confidence > 0.5 && !MEANS.test(category),
      )
      .map(({ category }) => category);
    return trades.length > 0 ? { start, end: words[brand.to - 1]?.end ?? end, trades } : [];
  });
}
