import type { CategoryId } from "../../../base/categories/tree.ts";
import { entriesOf, phraseKey } from "../../../base/text/phrases.ts";

/**
 * Words by the category that they point to, parted by white space, with `_` for a space inside a phrase.
 * A last mark says how far a word is trusted: `*` short, but sure even when glued to another word;
 * `~` likely, but any unmarked word overrules it; `^` likely, as the first word only; `?` only a hint for review.
 */
export type WordTable = Readonly<Record<CategoryId, string>>;

/** Turns a table of word lists round: the phrase key of each entry gives the name of its list. */
export function listNamesOf<Name extends string>(table: Readonly<Partial<Record<Name, string>>>): Map<string, Name> {
  const lists = Object.entries(table) as [Name, string][];
  return new Map(lists.flatMap(([name, list]) => entriesOf(list).map((entry) => [phraseKey(entry), name] as const)));
}
