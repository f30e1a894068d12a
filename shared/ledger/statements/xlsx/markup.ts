import { decodeEntities } from "../xml/entities.ts";

// A sheet can hold hundreds of megabytes of very regular XML, so it is scanned in place and no tree is built.

/** One element: the text of its opening tag after the name, and what stands between its tags. */
export interface Element {
  attributes: string;
  content: string;
}

/** The elements of a name that never nests, in order. */
export function* elementsOf(xml: string, name: string): Generator<Element> {
  const [opening, closing] = [`<${name}`, `</${name}>`];
  for (let at = xml.indexOf(opening); at >= 0; at = xml.indexOf(opening, at)) {
    at += opening.length;
    if (!" >/\n\r\t".includes(xml[at] ?? "?")) continue;
    const tagEnd = xml.indexOf(">", at);
    const isEmpty = xml[tagEnd - 1] === "/";
    const end = isEmpty ? tagEnd : xml.indexOf(closing, tagEnd);
    if (tagEnd < 0 || end < 0) throw new SyntaxError(`<${name}> is not closed`);
    yield { attributes: xml.slice(at, tagEnd), content: isEmpty ? "" : xml.slice(tagEnd + 1, end) };
    at = end;
  }
}

/** What the first element of a name holds. */
export function contentOf(xml: string, name: string): string {
  return elementsOf(xml, name).next().value?.content ?? "";
}

/** Makes a reader of one attribute, with or without a namespace prefix. */
export function attribute(name: string): (element: Element) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`);
  return ({ attributes }) => {
    const match = pattern.exec(attributes);
    return match ? unescaped(match[1] ?? match[2] ?? "") : undefined;
  };
}

/** The XML with plain element names: some writers put a prefix on every one. */
export function withoutPrefixes(xml: string): string {
  return /<\w+:(?:worksheet|workbook|sst|styleSheet)\b/.test(xml.slice(0, 500))
    ? xml.replace(/(<\/?)\w+:/g, "$1")
    : xml;
}

/** The text of a string item: its runs joined, without the phonetic guides. */
export function stringOf(item: string): string {
  let text = "";
  for (const { content } of elementsOf(item.split("<rPh", 1)[0] ?? "", "t")) text += content;
  return unescaped(text);
}

/** Text without XML's escapes, and without Excel's own `_x000D_`. */
export function unescaped(text: string): string {
  if (text.startsWith("<![CDATA[")) return text.slice(9, -3);
  const plain = decodeEntities(text);
  if (!plain.includes("_x")) return plain;
  return plain.replace(/_x([\dA-F]{4})_/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
