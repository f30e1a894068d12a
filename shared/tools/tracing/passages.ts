import type { List, Nodes, Table } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";

/** A stretch of a text. */
export interface Span {
  start: number;
  end: number;
}

/** A sentence or a table's cell, with the parts of the text that say what it is about. */
export interface Passage extends Span {
  /** A cell's column header and row label, which count as its own words. */
  headers: Span[];
  /** The list items, lead-in and headings that it stands under, nearest first. */
  leads: Span[];
  /** The sentences before it in its paragraph, and then those earlier in its section, nearest first. */
  before: Span[];
  earlier: Span[];
  /** A cell's column, as a key that the cells above and below it share. */
  column?: string;
  /** Where its line or row starts. */
  line: number;
}

const SENTENCE_END =
  /[!?]+\s|(?<!\b(?:vs|ca|approx|env|bzw|Mio|Tsd|inkl|e\.g|i\.e|Jan|Feb|Aug|Sept?|O[ck]t|[Nn]ov|[Dd][eé][cz]|\d{1,2}(?<![.,\d\p{Sc}]\d+)))\.[*_]{0,2} |\. (?=[A-Z][a-z]* [a-z]+ \D)(?!Januar|Februar|April|Mai|Ju[nl]i|August|\w+ber)/gu;
const BOLD_LINE = /^\s*(\*\*|__)[^*_]+\1[^\p{L}\d]*(\(.*\))?:?\s*$/u;
// A line in bold is a heading below all six real levels.
const BOLD_DEPTH = 7;
const REMEMBERED_SENTENCES = 6;

/** The passages of a Markdown text, in order. */
export function passagesOf(text: string): Passage[] {
  const tree = fromMarkdown(text, { extensions: [gfmTable()], mdastExtensions: [gfmTableFromMarkdown()] });
  const passages: Passage[] = [];
  let headings: (Span & { depth: number })[] = [];
  let earlier: Span[] = [];

  const addLine = (line: Span, leads: Span[]): Span[] => {
    const sentences = cut(text, line, SENTENCE_END);
    for (const [index, sentence] of sentences.entries()) {
      const before = sentences.slice(Math.max(0, index - REMEMBERED_SENTENCES), index).reverse();
      passages.push({ ...sentence, headers: [], leads: [...leads, ...headings], before, earlier, line: line.start });
    }
    return sentences;
  };

  const addHeading = (line: Span, depth: number) => {
    // What came before the first heading introduces the whole text.
    if (headings.length > 0) earlier = [];
    headings = headings.filter((outer) => outer.depth < depth);
    addLine(line, []);
    headings = [{ ...line, depth }, ...headings];
  };

  const addTable = ({ children: rows }: Table, leads: Span[]) => {
    const [head = []] = rows.map((row) => row.children.map(spanOf));
    for (const row of rows) {
      const cells = row.children.map(spanOf);
      const hasDigit = ({ start, end }: Span) => /\d/.test(text.slice(start, end));
      const firstFigure = cells.findIndex((cell, at) => at > 0 && hasDigit(cell));
      const labels = cells.slice(0, firstFigure < 0 ? 2 : firstFigure);
      for (const [at, cell] of cells.entries()) {
        const headers = row === rows[0] ? [] : [...head.slice(at, at + 1), ...labels.filter((one) => one !== cell)];
        const place = { column: `${head[0]?.start} ${at}`, line: spanOf(row).start };
        const outer = [...head.slice(0, 1), ...leads, ...headings];
        passages.push({ ...cell, ...place, headers, leads: outer, before: [], earlier });
      }
    }
  };

  const addList = ({ children: items }: List, leads: Span[]) => {
    for (const item of items) addBlocks(item.children, leads, true);
  };

  const addBlocks = (blocks: Nodes[], outer: Span[], isItem: boolean) => {
    let leadIn: Span[] = [];
    for (const block of blocks) {
      const leads = [...leadIn, ...outer];
      if (block.type === "list") addList(block, leads);
      else if (block.type === "table") addTable(block, leads);
      else if (block.type === "blockquote") addBlocks(block.children, leads, isItem);
      else if (block.type === "heading") addHeading(spanOf(block), block.depth);
      if (!isItem) leadIn = [];
      if (["list", "table", "blockquote", "heading"].includes(block.type)) continue;

      let opening: Span[] = isItem ? leadIn : [];
      for (const line of cut(text, spanOf(block), /\n/g)) {
        const words = text.slice(line.start, line.end);
        if (!isItem && BOLD_LINE.test(words)) {
          addHeading(line, BOLD_DEPTH);
          [opening, leadIn] = [[], []];
          continue;
        }
        const sentences = addLine(line, [...opening, ...outer]);
        if (/:[*_\s]*$/.test(words) || (isItem && opening.length === 0)) opening = sentences.slice(-1);
        leadIn = isItem ? opening : sentences.slice(-1);
        if (!isItem) earlier = [...sentences.reverse(), ...earlier].slice(0, REMEMBERED_SENTENCES);
      }
    }
  };

  addBlocks(tree.children, [], false);
  return passages;
}

/** The items that start within a span, of a list that is in the text's order. */
export function inside<Item extends { start: number }>(items: readonly Item[], { start, end }: Span): Item[] {
  return items.slice(firstFrom(items, start), firstFrom(items, end));
}

/** Up to `length` characters of a text, just before a place. */
export function textBefore(text: string, at: number, length: number): string {
  return text.slice(Math.max(0, at - length), at);
}

/** Where a pattern matches in a text that starts at `offset`. */
export function spansOf(pattern: RegExp, text: string, offset = 0): Span[] {
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    start: offset + index,
    end: offset + index + found.length,
  }));
}

function firstFrom(items: readonly { start: number }[], offset: number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((items[middle]?.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function spanOf({ position }: Nodes): Span {
  return { start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 };
}

function cut(text: string, { start, end }: Span, after: RegExp): Span[] {
  const ends = spansOf(after, text.slice(start, end), start).map((match) => match.end);
  return [start, ...ends]
    .map((from, at) => ({ start: from, end: ends[at] ?? end }))
    .filter((one) => one.start < one.end);
}
