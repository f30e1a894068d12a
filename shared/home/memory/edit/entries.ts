import { type CST, isCollection, isMap, isScalar, type ParsedNode, type YAMLMap, type YAMLSeq } from "yaml";
import { backOver, columnOf, commentColumn, isBlank, lineStart, nextLine, onOver } from "./lines.ts";

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** A field of a mapping or an item of a list, and where it is written. */
export interface Entry {
  /** Undefined for an item. */
  key?: string;
  node: ParsedNode | null;
  /** At its key or its dash. */
  start: number;
  /** Just after its colon or its dash. */
  lead: number;
  /** Just after its value, before any comment. */
  end: number;
}

export function entriesOf(text: string, collection: Collection): Entry[] {
  const entry = (node: ParsedNode | null, start: number, lead: number) => ({
    node,
    start,
    lead,
    end: isWritten(node) ? endOf(text, node) : lead,
  });
  if (isMap(collection)) {
    return collection.items.map(({ key, value, srcToken }) => {
      const colon = srcToken?.sep?.find(({ type }) => type === "map-value-ind");
      return { key: String(key), ...entry(value, key.range[0], colon ? colon.offset + 1 : key.range[1]) };
    });
  }
  const dashes = punctuationOf(collection, "seq-item-ind");
  return collection.items.map((node, index) => {
    const dash = dashes[index];
    return dash === undefined ? entry(node, node.range[0], node.range[0]) : entry(node, dash, dash + 1);
  });
}

/** The offsets of a collection's own dashes or commas. */
export function punctuationOf(collection: Collection, type: "seq-item-ind" | "comma"): number[] {
  const items: CST.CollectionItem[] = collection.srcToken?.items ?? [];
  return items.flatMap(({ start }) => start.filter((token) => token.type === type).map(({ offset }) => offset));
}

/** Whether a node has any text. The empty value after `key:` has none. */
export function isWritten(node: ParsedNode | null): node is ParsedNode {
  return node !== null && node.range[1] > node.range[0];
}

export function isBlock(node: unknown): node is Collection {
  return isCollection(node) && !node.flow;
}

export function isBlockText(node: unknown): boolean {
  return isScalar(node) && (node.type === "BLOCK_FOLDED" || node.type === "BLOCK_LITERAL");
}

/** The start of an entry's first line, counting the comments right above it. */
export function topOf(text: string, { start }: Entry): number {
  const column = columnOf(text, start);
  return backOver(text, lineStart(text, start), (line) => commentColumn(line) === column);
}

/** The start of the line after an entry, counting the comments indented under it. */
export function bottomOf(text: string, { start, end }: Entry): number {
  const column = columnOf(text, start);
  const below = onOver(text, nextLine(text, end), (line) => commentColumn(line) > column || isBlank(line));
  return backOver(text, below, isBlank);
}

// The parser's ranges of block values run on over line ends and comments.
function endOf(text: string, node: ParsedNode): number {
  const [start, end] = node.range;
  if (isBlock(node)) return entriesOf(text, node).at(-1)?.end ?? end;
  return isBlockText(node) ? start + text.slice(start, end).trimEnd().length : end;
}
