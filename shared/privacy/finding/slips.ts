import { groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import type { Sighting } from "../../view/names/find-terms.ts";
import type { KnownName } from "./known-names.ts";
import { isEveryday, isFirstName, isListed } from "./ordinary.ts";
import type { Passage, Word } from "./passage.ts";
import { calendarWords } from "./public-words.ts";
import { followsPerson, isDeterminer, isLinking, isSaint, leadsToPerson } from "./usage.ts";

// Finds known names that are mistyped or shortened.

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const SHORTEST_SLIP = 5;
const LONGEST_SLIP = 30;

/** All that one slip of the finger makes of a folded word: a letter dropped, added, changed or swapped. */
function slipsOf(word: string): string[] {
  if (word.length > LONGEST_SLIP) return [];
  return [...word, ""].flatMap((letter, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = head + tail.charAt(0) + letter + tail.slice(1);
    return [head + tail, swapped, ...LETTERS.flatMap((other) => [head + other + tail, head + other + letter + tail])];
  });
}

/** Whether a folded word is one slip from a word that people often type. */
export const isMistyped = (word: string) =>
  slipsOf(word).some((meant) => isEveryday(meant) || (meant.length > 7 && isListed(meant)));

const NICKNAME_ENDING = /(?:ie|y|i|o|chen)?s?$/;

const indexOf = oncePer((names: KnownName[]) => {
  const single = names.filter(
    ({ words, origin, asWritten }) =>
      words.length === 1 && !asWritten && /household|merchant|part|mention|label/.test(origin),
  );
  const given = single.filter(
    ({ kind, origin, isCalledSo, words: [word = ""] }) =>
      kind !== "account" && (isFirstName(word) || (isCalledSo && origin === "household")),
  );
  return {
    saints: names.filter(({ words, origin }) => origin === "part" && /^(?:st|saint)$/.test(words[0] ?? "")),
    whole: groupBy(single, ({ words }) => words.join("")),
    byOpening: groupBy(given, ({ words }) => words.join("").slice(0, 3)),
  };
});

/** Known names with a slip in them, and given names cut to a nickname: "szymanksi", "kath", "franzi". */
export function findMisspelt(passage: Passage, names: KnownName[]): Sighting<KnownName>[] {
  const { whole, byOpening, saints } = indexOf(names);
  const lettersOf = ({ words }: KnownName) => words.join("");
  const mistypedBy = ({ word, isOrdinary }: Word) =>
    (isOrdinary && isListed(word)) || word.length < SHORTEST_SLIP
      ? []
      : [...new Set(slipsOf(word))]
          // A name is known in both spellings of its umlauts, and neither is a slip for the other.
          .filter((meant) => meant !== word && meant.replace(/([aou])e/g, "$1") !== word)
          .flatMap((meant) => whole.get(meant) ?? [])
          .filter((name) => lettersOf(name).length >= SHORTEST_SLIP && isTelling(name, word));
  const shortenedBy = (word: Word) => {
    const stem = word.word.replace(NICKNAME_ENDING, "").replace(/(.)\1$/, "$1");
    const isPetName = stem !== word.word.replace(/s$/, "") && stem.length > 3;
    const isPlain = word.isGeneric && isListed(word.word);
    if (word.isOrdinary && (isPlain || !isUsedForPerson(word, isPetName))) return [];
    const alike = byOpening.get(word.word.slice(0, 3)) ?? [];
    return alike.filter((name) => lettersOf(name).startsWith(stem) && lettersOf(name) !== word.word);
  };
  const saintOf = ({ word, previous }: Word) =>
    isSaint(previous)
      ? saints.filter(({ words }) => words[1]?.startsWith(word.replace(NICKNAME_ENDING, "").padEnd(3)))
      : [];
  return passage.words
    .filter(
      ({ word, publicNames }) => publicNames.length === 0 && /^[a-z]{3,}$/.test(word) && !calendarWords().has(word),
    )
    .map((word) => ({
      start: word.start,
      end: word.end,
      terms: [...mistypedBy(word), ...shortenedBy(word), ...saintOf(word)],
    }))
    .filter(({ terms }) => terms.length > 0);
}

function isUsedForPerson(word: Word, isPetName: boolean): boolean {
  const { previous, next } = word;
  if (isDeterminer(word) || isLinking(word) || isDeterminer(previous)) return false;
  if (!isEveryday(word.word)) return true;
  if (isPetName) return leadsToPerson(previous) || followsPerson(next) || !next;
  return (leadsToPerson(previous) && followsPerson(next)) || (followsPerson(previous) && !next);
}

// "Expence" is a slip for a note's "expense", which is nobody's name.
function isTelling({ words: [letters = ""], kind, origin }: KnownName, typed: string): boolean {
  if (kind === "person") return !isEveryday(letters);
  return !isListed(letters) && (origin === "household" || !isMistyped(typed));
}
