import { isCollection, isMap, isSeq, type ParsedNode, visit } from "yaml";
import { isMapping } from "../paths.ts";
import type { YamlText } from "../yaml-text.ts";
import { type Collection, entriesOf, isBlock } from "./entries.ts";
import { columnOf } from "./lines.ts";
import { scalarText } from "./scalars.ts";

// New values are written `like` a node that is already there: the value that they replace, or a sibling.

/** A file's habits: how far it indents a mapping and a list under a key, and how it spaces dashes and braces. */
export interface Style {
  text: string;
  mapIndent: number;
  listIndent: number;
  dash: string;
  bracePadding: string;
}

export function styleOf({ text, root }: YamlText): Style {
  const found: Partial<Style> = {};
  visit(root, {
    Pair(_, { key, value }) {
      if (!isBlock(value)) return;
      const indent =
        columnOf(text, entriesOf(text, value)[0]?.start ?? 0) - columnOf(text, (key as ParsedNode).range[0]);
      found[isMap(value) ? "mapIndent" : "listIndent"] ??= indent;
    },
    Seq(_, list) {
      if (isBlock(list)) found.dash ??= dashOf(text, list);
    },
    Map(_, map) {
      if (map.flow && map.items.length > 0) found.bracePadding ??= paddingOf(text, map as Collection);
    },
  });
  return { text, mapIndent: 2, listIndent: found.mapIndent ?? 2, dash: "- ", bracePadding: " ", ...found };
}

/**
 * Whether a value takes lines of its own. It follows the node `like`; with none, a list of single values goes in
 * brackets.
 */
export function takesLines(value: unknown, like: unknown): boolean {
  if (!isNested(value) || Object.keys(value).length === 0) return false;
  if (isCollection(like) && like.items.length > 0) return !like.flow;
  return isMapping(value) || Object.values(value).some(isNested);
}

/** A value on one line. */
export function inlineText(style: Style, value: unknown, like: unknown, inBrackets = false): string {
  if (!isNested(value)) return scalarText(value, like, inBrackets);
  const parts = partsOf(value).map(([key, part]) => bracketedEntry(style, key, part, likeFor(like, key)));
  const [open, close, usual] = Array.isArray(value) ? ["[", "]", ""] : ["{", "}", style.bracePadding];
  if (parts.length === 0) return open + close;
  const isExample = isCollection(like) && like.flow && like.items.length > 0;
  const padding = isExample ? paddingOf(style.text, like as Collection) : usual;
  return open + padding + parts.join(", ") + padding + close;
}

/** A field, or with no key an item, for use between brackets. */
export function bracketedEntry(style: Style, key: string | undefined, value: unknown, like: unknown): string {
  const text = inlineText(style, value, like, true);
  return key === undefined ? text : `${scalarText(key, null, true)}: ${text}`;
}

/** A mapping or a list as lines. */
export function blockLines(style: Style, value: unknown, like: unknown): string[] {
  return partsOf(value as object).flatMap(([key, part]) => entryLines(style, key, part, likeFor(like, key)));
}

/** A field, or with no key an item, as lines. */
export function entryLines(style: Style, key: string | undefined, value: unknown, like: unknown): string[] {
  const lead = key === undefined ? style.dash : `${scalarText(key, null, false)}: `;
  if (!takesLines(value, like)) return [lead + inlineText(style, value, like)];
  const lines = blockLines(style, value, like);
  if (key === undefined) return [lead + lines[0], ...indented(lines.slice(1), lead.length)];
  return [lead.trimEnd(), ...indented(lines, indentUnderKey(style, value))];
}

export function indentUnderKey(style: Style, value: unknown): number {
  return Array.isArray(value) ? style.listIndent : style.mapIndent;
}

/** Some lines as text, each moved right and ended. */
export function linesAt(column: number, lines: string[]): string {
  return `${indented(lines, column).join("\n")}\n`;
}

/** The node that a new field of a mapping, or a new item of a list, should look like. */
export function likeFor(like: unknown, key: string | undefined): unknown {
  if (key === undefined) return isSeq(like) ? like.items.at(-1) : undefined;
  return isMap(like) ? like.get(key, true) : undefined;
}

/** A block list's last dash with the spaces after it. */
export function dashOf(text: string, list: Collection): string {
  const start = entriesOf(text, list).at(-1)?.start ?? 0;
  return /^- +(?=[^\s#])/.exec(text.slice(start, start + 10))?.[0] ?? "- ";
}

function indented(lines: string[], columns: number): string[] {
  return lines.map((line) => line && " ".repeat(columns) + line);
}

function paddingOf(text: string, { range }: Collection): string {
  return text[range[0] + 1] === " " ? " " : "";
}

function partsOf(value: object): [key: string | undefined, value: unknown][] {
  return Array.isArray(value) ? value.map((item) => [undefined, item]) : Object.entries(value);
}

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
