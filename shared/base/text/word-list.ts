import compiled from "./generated/words.json";

let marks: Map<string, number> | undefined;

/** The `MARKS` of a folded word, or 0. The list is unpacked on first use; `scripts/compile-words.js` packs it. */
export function marksOf(word: string): number {
  marks ??= unpack(compiled.words);
  return marks.get(word) ?? 0;
}

function unpack(packed: string): Map<string, number> {
  const words = new Map<string, number>();
  let word = "";
  for (const [, kept = "", rest, bits] of packed.matchAll(/([A-Z])([a-z]*)(\d+)/g)) {
    word = word.slice(0, kept.charCodeAt(0) - 65) + rest;
    words.set(word, Number(bits));
  }
  return words;
}
