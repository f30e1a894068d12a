import type { HouseholdView } from "../view/household/view.ts";
import type { Vocabulary } from "../view/names/term.ts";
import type { Finder } from "./private-span.ts";

/** The finder of a household's private text. `shown` gives a merchant's name as a model reads it. */
export async function loadFinder(
  view: HouseholdView,
  vocabulary: Vocabulary,
  shown: (merchant: string) => string,
): Promise<Finder> {
  // Its word lists and patterns are large, and the owner's own reports never need them.
  const { buildFinder } = await import("./finding/find-private.ts");
  return buildFinder(view, vocabulary, shown);
}
