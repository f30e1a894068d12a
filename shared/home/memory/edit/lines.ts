import { BOM } from "../yaml-text.ts";

/** Text that takes the place of a range. Its lines end with `\n`, whatever the file's do. */
export type Splice = [start: number, end: number, text: string];

/** The text with some splices made, which must be in order and must not overlap. */
export function spliced(text: string, splices: Splice[]): string {
  const lineEnd = usualLineEnd(text);
  return splices.reduceRight(
    (result, [start, end, added]) => result.slice(0, start) + added.replaceAll("\n", lineEnd) + result.slice(end),
    text,
  );
}

/** Edits a text as whole lines, and gives it back its byte order mark and its lack of a final line end. */
export function asWholeLines(source: string, edit: (text: string) => string): string {
  const mark = source.startsWith(BOM) ? BOM : "";
  const text = source.slice(mark.length);
  if (text === "" || text.endsWith("\n")) return mark + edit(text);
  return mark + edit(text + usualLineEnd(text)).replace(/\r?\n$/, "");
}

export function usualLineEnd(text: string): string {
  const count = (ending: string) => text.split(ending).length - 1;
  return count("\r\n") * 2 > count("\n") ? "\r\n" : "\n";
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Where the line at an offset stops, before its line end. */
export function lineStop(text: string, offset: number): number {
  const feed = nextLine(text, offset) - 1;
  return text[feed - 1] === "\r" ? feed - 1 : feed;
}

export function nextLine(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}

export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

export function startsLine(text: string, offset: number): boolean {
  return isBlank(text.slice(lineStart(text, offset), offset));
}

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** From the start of a line, back over the lines above it that pass a test. */
export function backOver(text: string, start: number, test: (line: string) => boolean): number {
  let at = start;
  while (at > 0 && test(text.slice(lineStart(text, at - 1), at))) at = lineStart(text, at - 1);
  return at;
}

/** From the start of a line, on over the lines that pass a test. */
export function onOver(text: string, start: number, test: (line: string) => boolean): number {
  let at = start;
  while (at < text.length && test(text.slice(at, nextLine(text, at)))) at = nextLine(text, at);
  return at;
}

/** The column of a line that holds only a comment, else -1. */
export function commentColumn(line: string): number {
  return line.trimStart().startsWith("#") ? line.indexOf("#") : -1;
}
