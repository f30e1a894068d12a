import { entriesOf } from "../text/phrases.ts";
import { fold } from "../text/words.ts";

/** A place in a text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

/** The text as a pattern that matches only itself. */
export function literally(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&");
}

/**
 * A pattern for any phrase of a list as whole words, in any case, with or without its accents. The `i` flag would not
 * do, because the patterns around it tell names by their capitals.
 */
export function anyOf(list: string): string {
  const phrases = entriesOf(list).sort((a, b) => b.length - a.length);
  const choices = phrases.map((phrase) => [...phrase].map(anySpellingOf).join(""));
  return String.raw`(?<!\p{L})(?:${choices.join("|")})(?:(?<!\p{L})|(?!\p{L}))`;
}

/** A global Unicode expression from a template, whose backslashes stay as written. */
export function regex(parts: TemplateStringsArray, ...pieces: string[]): RegExp {
  return new RegExp(String.raw(parts, ...pieces), "dgu");
}

/** Where a match is: its group `it` if it has one, else all of it. */
export function spanOf(match: RegExpExecArray): Span {
  const [start, end] = match.indices?.groups?.it ?? [match.index, match.index + match[0].length];
  return { start, end };
}

/** The text with some places filled by one character, so that every position stays what it was. */
export function blankOut(text: string, spans: readonly Span[], filler: string): string {
  const units = text.split("");
  for (const { start, end } of spans) units.fill(filler, start, end);
  return units.join("");
}

function anySpellingOf(character: string): string {
  if (character === "_") return " ";
  if (character === "'") return "['’]";
  if (!/\p{L}/u.test(character)) return literally(character);
  const spellings = [character, fold(character)].flatMap((letter) => [letter, letter.toUpperCase()]);
  return `(?:${[...new Set(spellings)].join("|")})`;
}
