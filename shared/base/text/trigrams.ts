import { wordsOf } from "./words.ts";

/** The runs of three characters in a text, without regard to case, accents or spacing. */
export function trigramsOf(text: string): ReadonlySet<string> {
  const padded = ` ${wordsOf(text).join("")} `;
  const trigrams = new Set<string>();
  for (let start = 0; start + 3 <= padded.length; start++) trigrams.add(padded.slice(start, start + 3));
  return trigrams;
}

/** The cosine of two sets of trigrams: 1 for the same spelling, 0 for nothing in common. */
export function similarityOf(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const trigram of a) if (b.has(trigram)) shared++;
  return shared === 0 ? 0 : shared / Math.sqrt(a.size * b.size);
}
