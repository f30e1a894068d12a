import { oneLine } from "../../../base/text/words.ts";

// A journal has no way to escape a character, so each one with a meaning is replaced by a similar one.

/** Tags that hledger acts on, and those that the export writes itself. */
const RESERVED_TAGS = new Set(["date", "date2", "type", "note", "id", "bank", "transfer"]);

/** One level of an account's name. A colon would open a sub-account, and two spaces would end the name. */
export function accountText(text: string): string {
  return oneLine(text).replaceAll(":", "-").replaceAll(";", ",") || "unnamed";
}

/** A payee or a description. A semicolon would open a comment, and a pipe would end the payee. */
export function titleText(text: string): string {
  return oneLine(text).replaceAll(";", ",").replaceAll("|", "/");
}

/** A tag with a value. After a comma, `date:` would move a posting, as would a date in square brackets. */
export function valueTag(name: string, value: string | number): string {
  const inert = oneLine(String(value)).replaceAll(",", ";").replaceAll("[", "(").replaceAll("]", ")");
  return `${name}:${inert}`;
}

/** One of the user's tags, as one word. */
export function ownTag(tag: string): string {
  const word = oneLine(tag).replace(/[ :,;[\]]/g, "-");
  return word === "" || RESERVED_TAGS.has(word.toLowerCase()) ? `tag-${word}:` : `${word}:`;
}
