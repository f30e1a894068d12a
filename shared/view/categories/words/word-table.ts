import type { CategoryId } from "../../../base/categories/tree.ts";

/**
 * Words by the category that they point to, parted by white space, with `_` for a space inside a phrase.
 * A last mark says how far a word is trusted: `*` short, but sure even when glued to another word;
 * `~` likely, but any unmarked word overrules it; `^` likely, as the first word only; `?` only a hint for review.
 */
export type WordTable = Readonly<Record<CategoryId, string>>;
