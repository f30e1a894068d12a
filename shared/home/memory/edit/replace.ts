import { type Collection, type Entry, isBlock, isBlockText, isWritten } from "./entries.ts";
import { columnOf, isBlank, lineStop, nextLine, onOver, type Splice } from "./lines.ts";
import { blockLines, indentUnderKey, inlineText, linesAt, type Style, takesLines } from "./render.ts";
import { blockText } from "./scalars.ts";

/** The splices that give an entry another value. The comment on its line stays there. */
export function replaceValue(style: Style, parent: Collection, entry: Entry, value: unknown): Splice[] {
  const { text } = style;
  const { key, node, start, lead, end } = entry;
  if (isBlockText(node) && !takesLines(value, node)) return replaceBlockText(style, entry, value);

  const staysOnLine = parent.flow || !takesLines(value, node);
  const inline = staysOnLine ? inlineText(style, value, node, parent.flow) : "";
  if (!isWritten(node) && staysOnLine) return [[lead, lead, ` ${inline}`]];
  if (isWritten(node) && staysOnLine && !isBlock(node) && !isBlockText(node)) return [[node.range[0], end, inline]];

  const lines = staysOnLine ? [inline] : blockLines(style, value, node);
  const column = columnOf(text, start);
  if (key === undefined) return [[lead, end, ` ${linesAt(column + 2, lines).trim()}`]];

  const [below, after] = [nextLine(text, lead), nextLine(text, end)];
  const onKeyLine: Splice = [lead, endOnKeyLine(text, entry), staysOnLine ? ` ${inline}` : ""];
  return [onKeyLine, [below, after, staysOnLine ? "" : linesAt(column + indentUnderKey(style, value), lines)]];
}

function endOnKeyLine(text: string, { node, lead, end }: Entry): number {
  const stop = lineStop(text, lead);
  if (!isWritten(node) || node.range[0] > stop) return lead;
  return isBlockText(node) ? headerEnd(text, node.range[0]) : Math.min(end, stop);
}

function replaceBlockText(style: Style, { node, start, end }: Entry, value: unknown): Splice[] {
  const { text } = style;
  const header = node?.range[0] ?? start;
  const [body, after] = [nextLine(text, header), nextLine(text, end)];
  const block = after > body ? blockText(value, text.charAt(header)) : null;
  const first = onOver(text, body, isBlank);
  const column = text.slice(first, after).search(/[^ ]/);
  return [
    [header, headerEnd(text, header), block?.header ?? inlineText(style, value, null)],
    [body, after, block ? linesAt(column, block.lines) : ""],
  ];
}

function headerEnd(text: string, header: number): number {
  return header + text.slice(header, header + 4).search(/\s/);
}
