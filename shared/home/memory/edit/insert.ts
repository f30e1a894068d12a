import { isSeq } from "yaml";
import { bottomOf, type Collection, type Entry, entriesOf, punctuationOf, topOf } from "./entries.ts";
import { backOver, columnOf, isBlank, nextLine, type Splice, startsLine } from "./lines.ts";
import { bracketedEntry, dashOf, entryLines, likeFor, linesAt, type Style, takesLines } from "./render.ts";

/** The splices that add a field, or with no key an item, at the end of a collection. */
export function insertEntry(style: Style, parent: Collection, key: string | undefined, value: unknown): Splice[] {
  const { text } = style;
  const like = likeFor(parent, key);
  const last = entriesOf(text, parent).at(-1);
  if (parent.flow || !last) return insertInBrackets(text, parent, last, bracketedEntry(style, key, value, like));

  const lines = entryLines(isSeq(parent) ? { ...style, dash: dashOf(text, parent) } : style, key, value, like);
  const isSection = isSeq(parent) || takesLines(value, like);
  const gap = isSection && startsLine(text, last.start) ? blankLinesAbove(text, last) : "";
  const at = bottomOf(text, last);
  return [[at, at, gap + linesAt(columnOf(text, last.start), lines)]];
}

function blankLinesAbove(text: string, entry: Entry): string {
  const top = topOf(text, entry);
  return text.slice(backOver(text, top, isBlank), top).replace(/[^\n]/g, "");
}

function insertInBrackets(text: string, parent: Collection, last: Entry | undefined, entry: string): Splice[] {
  const closing = parent.range[1] - 1;
  if (!last) return [[parent.range[0] + 1, parent.range[0] + 1, entry]];
  const trailingComma = punctuationOf(parent, "comma").find((comma) => comma >= last.end);
  const below = nextLine(text, trailingComma ?? last.end);
  if (!startsLine(text, last.start) || closing < below) {
    const separator = startsLine(text, last.start) ? `,\n${" ".repeat(columnOf(text, last.start))}` : ", ";
    return [[last.end, last.end, separator + entry]];
  }
  const line = (ending: string): Splice => [below, below, linesAt(columnOf(text, last.start), [entry + ending])];
  return trailingComma === undefined ? [[last.end, last.end, ","], line("")] : [line(",")];
}
