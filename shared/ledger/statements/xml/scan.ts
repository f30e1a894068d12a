import { fileError } from "../file-error.ts";
import { decodeEntities } from "./entities.ts";

/** What is told of a document, in its order. Names come without their namespace prefix. */
export interface MarkupHandler {
  open(name: string, line: number, attributes: string): void;
  text(text: string): void;
  close(name: string, line: number): void;
}

const TAG = /<\/?(?:[\w.-]+:)?([A-Za-z_][\w.-]*)([\s/][^<>]*)?>/y;
const CDATA = "<![CDATA[";
const SECTIONS = [
  { start: CDATA, end: "]]>" },
  { start: "<!--", end: "-->" },
  { start: "<?", end: ">" },
  { start: "<!", end: ">" },
];

/**
 * Walks the tags and text of XML or SGML in one pass, keeping nothing. Declarations are passed over, so no DTD is
 * fetched or expanded, and a `<` that starts no tag is text.
 */
export function scanMarkup(text: string, fileName: string, handler: MarkupHandler): void {
  const lineAt = lineCounter(text);
  let position = 0;

  function readTag(): boolean {
    TAG.lastIndex = position;
    const tag = TAG.exec(text);
    if (!tag) return false;
    const name = tag[1] as string;
    const attributes = tag[2] ?? "";
    const isClosing = text[position + 1] === "/";
    if (!isClosing) handler.open(name, lineAt(position), attributes);
    if (isClosing || attributes.endsWith("/")) handler.close(name, lineAt(position));
    position += tag[0].length;
    return true;
  }

  function readSection(): boolean {
    const section = SECTIONS.find(({ start }) => text.startsWith(start, position));
    if (!section) return false;
    const end = text.indexOf(section.end, position);
    if (end < 0) throw cutShort(fileName, lineAt(position));
    if (section.start === CDATA) handler.text(text.slice(position + CDATA.length, end));
    position = end + section.end.length;
    return true;
  }

  while (position < text.length) {
    if (text[position] === "<" && (readTag() || readSection())) continue;
    const next = text.indexOf("<", position + 1);
    const end = next < 0 ? text.length : next;
    handler.text(decodeEntities(text.slice(position, end)));
    position = end;
  }
}

/** The error for a file that ends in the middle of its content. */
export function cutShort(fileName: string, line: number) {
  return fileError(fileName, line, "bad_file.cut_short");
}

/** The line of each position, for positions asked in order. */
function lineCounter(text: string): (position: number) => number {
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  let line = 1;
  let next = text.indexOf(lineEnd);
  return (position) => {
    for (; next >= 0 && next < position; next = text.indexOf(lineEnd, next + 1)) line++;
    return line;
  };
}
