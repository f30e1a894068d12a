import { fold } from "../base/text/words.ts";

// The guard's own matching. It shares no code with the finder, so that one fault cannot blind both.

/** Tells whether a text holds a secret. */
export type Matcher = (text: string) => boolean;

// A shorter secret turns up by chance inside ordinary words.
const LONG_SECRET = 7;
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

const piecesOf = (text: string): string[] => fold(text).match(/\p{L}+|\p{N}+/gu) ?? [];

/**
 * Finds secrets, each a list of folded words, as whole words or run together. Those of `alsoInside` are found inside a
 * word too, if they are long. The `freed` phrases are passed over.
 */
export function matcherOf(secrets: string[][], alsoInside: string[][], freed: readonly string[]): Matcher {
  const words = new Set(secrets.filter(({ length }) => length === 1).flat());
  const phrases = new Set(secrets.filter(({ length }) => length > 1).map((secret) => secret.join("")));
  const longest = [...phrases].reduce((most, { length }) => Math.max(most, length), 0);
  const inside = alsoInside
    .map((secret) => secret.join(""))
    .filter(
      (letters) =>
        (letters.length >= LONG_SECRET && /^\p{L}+$/u.test(letters)) || (letters.length > 1 && UNSPACED.test(letters)),
    );
  const free = freed.map((phrase) => ` ${piecesOf(phrase).join(" ")} `);

  const opensPhrase = (pieces: string[], from: number) => {
    let run = "";
    for (let at = from; at < pieces.length && run.length < longest; at++) {
      run += pieces[at];
      if (phrases.has(run)) return true;
    }
    return false;
  };
  return (text) => {
    const spaced = ` ${piecesOf(text).join(" ")} `;
    // Twice, because two in a row share the space between them.
    const pieces = free
      .reduce((rest, phrase) => rest.replaceAll(phrase, " - ").replaceAll(phrase, " - "), spaced)
      .trim()
      .split(" ");
    return pieces.some(
      (piece, at) => words.has(piece) || opensPhrase(pieces, at) || inside.some((secret) => piece.includes(secret)),
    );
  };
}
