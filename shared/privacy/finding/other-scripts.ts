import { oncePer } from "../../base/collections/memoize.ts";
import { fold } from "../../base/text/words.ts";
import type { Sighting } from "../../view/names/find-terms.ts";
import type { KnownName } from "./known-names.ts";
import type { Passage, Word } from "./passage.ts";

// These scripts put no space between a name and the words or particles around it.
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Arabic}\p{sc=Hebrew}]/u;
// These change a name's last letters with its case: Ирина, Ирине.
const DECLINED = /[\p{sc=Cyrillic}\p{sc=Greek}]/u;
const LAST_VOWELS = /[аеиоуыьэюяαεηιουω]{1,2}[ςσ]?$/u;
const LONGEST_ENDING = 3;
const SHORTEST_STEM = 3;

const stemsOf = oncePer((names: KnownName[]) => {
  const stems = new Map<string, KnownName[]>();
  for (const name of names) {
    if (name.origin === "readable") continue;
    for (const stem of stemsOfWord(name.words.join(""))) stems.set(stem, [...(stems.get(stem) ?? []), name]);
  }
  return stems;
});

function stemsOfWord(word: string): string[] {
  if (DECLINED.test(word)) return [word.replace(LAST_VOWELS, "")].filter(({ length }) => length >= SHORTEST_STEM);
  if (!UNSPACED.test(word)) return [];
  // A Japanese name is mostly two characters of surname, and two of given name.
  if (/^\p{sc=Han}{4}$/u.test(word)) return [word, word.slice(0, 2), word.slice(2)];
  // A Chinese or Korean name is one character of surname, and two of given name.
  const [, givenName] = /^[\p{sc=Han}\p{sc=Hangul}]([\p{sc=Han}\p{sc=Hangul}]{2})$/u.exec(word.normalize("NFC")) ?? [];
  return givenName ? [word, fold(givenName)] : [word];
}

/** Known names in other scripts than the Latin, with their endings or inside a run of characters. */
export function findInOtherScripts({ words }: Passage, names: KnownName[]): Sighting<KnownName>[] {
  return words.flatMap((word) => {
    if (DECLINED.test(word.word)) return declined(word, stemsOf(names));
    return UNSPACED.test(word.word) ? inside(word, stemsOf(names)) : [];
  });
}

function declined({ word, start, end }: Word, stems: Map<string, KnownName[]>): Sighting<KnownName>[] {
  const cuts = Array.from({ length: LONGEST_ENDING + 1 }, (_, ending) => word.slice(0, word.length - ending));
  const terms = cuts.flatMap((stem) => stems.get(stem) ?? []);
  return terms.length > 0 ? [{ start, end, terms }] : [];
}

const LONGEST_NAME = 16;

function inside({ written, start }: Word, stems: Map<string, KnownName[]>): Sighting<KnownName>[] {
  const found: Sighting<KnownName>[] = [];
  for (let from = 0; from < written.length; from++) {
    for (let to = Math.min(written.length, from + LONGEST_NAME); to > from + 1; to--) {
      const terms = stems.get(fold(written.slice(from, to)));
      if (terms) found.push({ start: start + from, end: start + to, terms });
    }
  }
  return found;
}
