import { isScalar } from "yaml";

// Text goes unquoted only where every YAML reader, old or new, takes it for text.
const PLAIN = /^(\p{L}[\p{L}\p{M}\p{N} _.,/()'&+%@?!|*€$£-]*|\d{4}-\d\d-\d\d)$/u;
const RESERVED = /^(true|false|null|yes|no|on|off|y|n)$/i;
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\uFFFD]|[^\S ]/u;

/** A single value on one line, in the quotes of the node that it is `like` where they can hold it. */
export function scalarText(value: unknown, like: unknown, inBrackets: boolean): string {
  if (typeof value !== "string") return String(value);
  const style = isScalar(like) ? like.type : undefined;
  if (style === "QUOTE_DOUBLE" || UNSEEN.test(value)) return doubleQuoted(value);
  if (style !== "QUOTE_SINGLE" && canBePlain(value, inBrackets)) return value;
  return style === "QUOTE_SINGLE" || value.includes("\\") ? `'${value.replaceAll("'", "''")}'` : doubleQuoted(value);
}

/** A text as the header and the lines of a `>` or `|` block, or null if such a block cannot hold it. */
export function blockText(value: unknown, indicator: string): { header: string; lines: string[] } | null {
  if (typeof value !== "string") return null;
  const text = value.replace(/\n$/, "");
  const isTidy = (line: string) => line === line.trim() && !UNSEEN.test(line);
  if (text === "" || text !== text.trim() || !text.split("\n").every(isTidy)) return null;
  const body = indicator === ">" ? text.replace(/\n+/g, "\n$&").replace(/(.{70}\S{0,30}) (?=\S)/g, "$1\n") : text;
  return { header: text === value ? `${indicator}-` : indicator, lines: body.split("\n") };
}

function canBePlain(text: string, inBrackets: boolean): boolean {
  return PLAIN.test(text) && !RESERVED.test(text) && !text.endsWith(" ") && !(inBrackets && /[,?]/.test(text));
}

function doubleQuoted(text: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(new RegExp(UNSEEN, "gu"), (found) => found.split("").map(escaped).join(""));
}
