import { memoize } from "../../../base/collections/memoize.ts";
import { wordsOf } from "../../../base/text/words.ts";

/** From this likeness up, two texts may name the same payment. */
export const ALIKE = 0.5;

/** From this likeness up, two texts name one merchant, whatever the amounts. */
export const SAME_MERCHANT = 0.75;

// Words that say how a payment was made, which unrelated rows share.
const FILLER = new Set(
  `the and pos card debit credit purchase payment pending authorization authorized checkcard visa mastercard contactless
ach online ref tst www com inc ltd llc gmbh sepa carte paiement achat prlv prelevement vir virement facture pagamento
carta addebito presso kartenzahlung lastschrift uberweisung compra tarjeta pago betaling betaalautomaat`.split(/\s+/),
);
const MOST_WORDS = 24;
const STEM_LENGTH = 5;

/** Ways to compare bank texts. It remembers each text's words, so make one for a job and let it go. */
export function textComparer() {
  const read = memoize((text: string) => {
    const words = wordsOf(text).filter((word) => /^\p{L}/u.test(word));
    const telling = words.filter((word) => word.length > 2 && !FILLER.has(word)).slice(0, MOST_WORDS);
    return { letters: words.join(""), stems: telling.map((word) => word.slice(0, STEM_LENGTH)) };
  });

  /** Whether two texts differ only in digits, case and punctuation. */
  const sameWording = (a: string, b: string) => a === b || read(a).letters === read(b).letters;

  // The name comes first and the town last, so the first word weighs as much as all the rest.
  const shareFound = (text: string, within: string) => {
    const found = read(text).stems.map((stem) => read(within).letters.includes(stem));
    if (found.length === 0) return 0;
    return (Number(found[0]) + found.filter(Boolean).length / found.length) / 2;
  };

  /** From 0, nothing in common, to 1, when one text holds all the telling words of the other. */
  const likeness = (a: string, b: string) => (sameWording(a, b) ? 1 : Math.max(shareFound(a, b), shareFound(b, a)));

  return { sameWording, likeness };
}

export type TextComparer = ReturnType<typeof textComparer>;
