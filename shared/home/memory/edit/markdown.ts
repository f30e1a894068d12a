import { userError } from "../../../base/errors/user-error.ts";
import { BOM } from "../yaml-text.ts";
import { asWholeLines, isBlank, lineStart, spliced, usualLineEnd } from "./lines.ts";

/** A Markdown text with one more paragraph at its end. */
export function appendText(source: string, paragraph: string): string {
  if (isBlank(paragraph)) throw userError("bad_value.no_text");
  return asWholeLines(source, (text) => {
    const gap = text === "" || isBlank(text.slice(lineStart(text, text.length - 1))) ? "" : "\n";
    return spliced(text, [[text.length, text.length, `${gap}${withFeeds(paragraph).trimEnd()}\n`]]);
  });
}

/** A Markdown text with a passage replaced. The passage must occur once, whatever its lines end with. */
export function replaceText(source: string, passage: string, replacement: string): string {
  const [text, wanted] = [withFeeds(source), withFeeds(passage)];
  const start = wanted === "" || wanted.startsWith(BOM) ? -1 : text.indexOf(wanted);
  if (start < 0) throw userError("missing_text.passage");
  if (text.includes(wanted, start + 1)) throw userError("ambiguous_text.passage");
  const added = withFeeds(replacement).replaceAll("\n", usualLineEnd(source));
  return source.slice(0, offsetIn(source, start)) + added + source.slice(offsetIn(source, start + wanted.length));
}

function withFeeds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

// From an offset that counts each line end as one character.
function offsetIn(source: string, count: number): number {
  let offset = 0;
  for (let seen = 0; seen < count; seen++) offset += source.startsWith("\r\n", offset) ? 2 : 1;
  return offset;
}
