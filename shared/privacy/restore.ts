import { message } from "../base/messages/message.ts";
import { holdsAddress } from "./inert.ts";
import { type Meaning, type Meanings, refuseUnknown } from "./meanings.ts";
import { HYPHENS, joinLoose, replacePseudonyms, type WrittenPseudonym } from "./pseudonym-forms.ts";

const WORD = new RegExp(`[!-~${HYPHENS}]+`, "g");

/** A model's text as the owner reads it. A pseudonym that stands for nothing becomes a few plain words. */
export function restore(text: string, meanings: Meanings): string {
  const unknown = ({ sort }: WrittenPseudonym) => String(message("restored.unknown", { sort }));
  return withNames(joinLoose(text), meanings, ({ name }) => name, unknown);
}

/** A model's text with real names, for storing. Unlike `restore`, it throws at an unknown pseudonym. */
export function translate(text: string, meanings: Meanings, write = ({ name }: Meaning) => name): string {
  return withNames(text, meanings, write, refuseUnknown);
}

function withNames(
  text: string,
  meanings: Meanings,
  known: (meaning: Meaning) => string,
  unknown: (found: WrittenPseudonym) => string,
): string {
  return text.replace(WORD, (word) =>
    replacePseudonyms(word, (found) => {
      const meaning = meanings.of(found);
      if (!meaning && found.isDoubtful) return found.text;
      if (holdsAddress(word)) return "…";
      return meaning ? known(meaning) : unknown(found);
    }),
  );
}

/** A JSON value with `restore` applied to every string in it, keys included. */
export function restoreAll<Value>(value: Value, restore: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_, child) => {
    if (typeof child === "string") return restore(child);
    if (typeof child !== "object" || child === null || Array.isArray(child)) return child;
    return Object.fromEntries(Object.entries(child).map(([key, inner]) => [restore(key), inner]));
  });
}
