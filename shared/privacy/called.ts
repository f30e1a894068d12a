import { wordsOf } from "../base/text/words.ts";
import { itemsOf } from "../home/memory/items.ts";
import type { HouseholdView } from "../view/household/view.ts";
import type { Referent } from "./private-span.ts";

const NAMING_FIELDS = ["id", "title", "name", "provider", "lender"];
const SHORTEST_PIECE = 3;

/**
 * Whether some words are what a thing is called. The finder also links words that only stand near it: "Zoé" in the
 * text of one transfer to John is not John, and a search for her must not add up all that he was paid.
 */
export function isCalled({ type, key }: Referent, words: string, { memory }: HouseholdView): boolean {
  // These are found only by their names, numbers and aliases.
  if (type === "member" || type === "account" || type === "tag" || type === "category") return true;
  if (type === "merchant") return resembles(words, key);
  const item = itemsOf(memory, type).find(({ id }) => id === key) ?? {};
  return Object.entries(item).some(
    ([field, name]) => NAMING_FIELDS.includes(field) && typeof name === "string" && resembles(words, name),
  );
}

/** A text's words, with Müller and Mueller, and Anna and Annas, made the same. */
export function stemsOf(text: string): string[] {
  return wordsOf(text).map((word) => word.replace(/([aou])e/g, "$1").replace(/s$/, ""));
}

function resembles(words: string, name: string): boolean {
  // Only the finder can compare names in two scripts.
  if (![words, name].every((text) => /\p{Script=Latin}/u.test(text))) return true;
  const holds = (whole: string, piece: string) =>
    whole === piece || (piece.length >= SHORTEST_PIECE && whole.includes(piece));
  const [typed, own] = [stemsOf(words), stemsOf(name)];
  return holds(own.join(""), typed.join("")) || typed.some((word) => own.some((part) => holds(word, part)));
}
