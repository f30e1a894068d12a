import type { Lens } from "../view/household/lens.ts";
import type { HouseholdView } from "../view/household/view.ts";
import type { Vocabulary } from "../view/names/term.ts";
import { buildGuard } from "./guard.ts";

/** Makes the lens's `freeText`: a note is scrubbed for a model, or left out unless the detail is `standard`. */
export function freeTextReader(
  view: HouseholdView,
  vocabulary: Vocabulary,
  scrub: (text: string) => string,
): Lens["freeText"] {
  if (view.config.privacy.model_detail !== "standard") return () => null;
  const guard = buildGuard(view, vocabulary);
  return (text, length = Number.POSITIVE_INFINITY) => {
    const scrubbed = cutAtSpace(scrub(text), length);
    // The words left after scrubbing can still form a term. Dropping this text keeps the guard from refusing it all.
    return guard.passes({ untrusted_text: scrubbed }) ? scrubbed : null;
  };
}

// Half a word could read as a name that was cut short, and half a pseudonym as another's.
function cutAtSpace(text: string, length: number): string {
  if (text.length <= length) return text;
  const end = Math.max(text.lastIndexOf(" ", length - 1), text.lastIndexOf("\n", length - 1));
  return `${end > 0 ? text.slice(0, end) : [...text].slice(0, length - 1).join("")}…`;
}
