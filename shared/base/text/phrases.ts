import { oncePer } from "../collections/memoize.ts";
import { fold } from "./words.ts";

/** A word and its place in a text. */
export interface Word {
  folded: string;
  start: number;
  end: number;
  /** Whether a field separator, or the start of the text, comes before it. */
  opensPart: boolean;
  /** Whether that separator is a `*`, as after a payment processor's mark. */
  afterStar: boolean;
}

/** A phrase found among words, from index `from` up to but not including `to`. */
export interface Found<Value> {
  value: Value;
  from: number;
  to: number;
}

// An apostrophe joins "McDonald's" but parts "l'épicerie".
const WORD = /[ld](?=['’]\p{L})|\p{L}[\p{L}\p{M}]*(?:['’`]s(?!\p{L}))?|\p{N}+|[|*]/giu;
const LONGEST_PHRASE = 6;

/** The words of a text, in which `|` and `*` part fields. "And" is left out, as "&" is, so that both read alike. */
export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  let separators = "|";
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const folded = fold(match[0].replace(/['’`]/, ""));
    if (folded === "|" || folded === "*") separators += folded;
    else if (folded !== "and" && folded !== "") {
      const [opensPart, afterStar] = [separators !== "", separators.includes("*")];
      words.push({ folded, start: match.index, end: WORD.lastIndex, opensPart, afterStar });
      separators = "";
    }
  }
  return words;
}

/** Words run together, the form in which phrases are compared: "WAL-MART" and "Walmart" are one. */
export function joined(words: readonly Word[]): string {
  return words.reduce((text, { folded }) => text + folded, "");
}

/** The key under which a phrase is looked up. */
export function phraseKey(phrase: string): string {
  return /^[a-z]+$/.test(phrase) ? phrase : joined(splitWords(phrase));
}

/** The entries of a list that is parted by white space, with `_` for the spaces inside an entry. */
export function entriesOf(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** A table in which every phrase of a list stands for itself. */
export function phraseTable(list: string): Map<string, string> {
  return new Map(entriesOf(list).map((phrase) => [phraseKey(phrase), phrase]));
}

/** The phrases of a table that start at a word, longest first. */
export function phrasesAt<Value>(
  table: ReadonlyMap<string, Value>,
  words: readonly Word[],
  from: number,
): Found<Value>[] {
  const found: Found<Value>[] = [];
  const last = Math.min(words.length, from + LONGEST_PHRASE);
  let key = "";
  let longest: number | undefined;
  for (let to = from + 1; to <= last; to++) {
    const { folded } = words[to - 1] as Word;
    if (key.length + folded.length >= OPENING) {
      longest ??= longestByOpening(table).get(openingOf(key + folded)) ?? 0;
      if (key.length + folded.length > longest) break;
    }
    key += folded;
    const value = table.get(key);
    if (value !== undefined) found.unshift({ value, from, to });
  }
  return found;
}

// Most words open no phrase of a table, and their first letters show it before any key is built.
const OPENING = 4;
const longestByOpening = oncePer((table: ReadonlyMap<string, unknown>) => {
  const longest = new Map<number, number>();
  for (const key of table.keys()) {
    const opening = openingOf(key);
    if (key.length > (longest.get(opening) ?? 0)) longest.set(opening, key.length);
  }
  return longest;
});

/** A key's first letters as a small number. Two openings may share one. */
function openingOf(key: string): number {
  let opening = 0;
  for (let at = 0; at < OPENING; at++) opening = (opening << 7) | (key.charCodeAt(at) & 127);
  return opening;
}

/** The first phrase of a table that starts at or after a word. */
export function firstPhrase<Value>(
  table: ReadonlyMap<string, Value>,
  words: readonly Word[],
  from = 0,
): Found<Value> | undefined {
  for (let at = from; at < words.length; at++) {
    const [found] = phrasesAt(table, words, at);
    if (found) return found;
  }
  return undefined;
}

/** The words before the first field separator. */
export function firstPart(words: readonly Word[]): readonly Word[] {
  const next = words.findIndex((word, at) => at > 0 && word.opensPart);
  return next < 0 ? words : words.slice(0, next);
}
