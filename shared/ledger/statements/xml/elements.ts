import { fileError } from "../file-error.ts";
import { MAX_XML_DEPTH } from "../limits.ts";
import { cutShort, scanMarkup } from "./scan.ts";

/** An XML element, named without its namespace prefix. */
export interface XmlElement {
  name: string;
  line: number;
  attributes: string;
  text: string;
  children: XmlElement[];
}

/**
 * Reads well-formed XML, and offers each element to `take` as it ends. One that is taken is not kept in its parent,
 * so a long list of entries never stands in memory as a tree.
 */
export function readElements(
  text: string,
  fileName: string,
  take: (element: XmlElement, parent: XmlElement) => boolean,
): void {
  const ancestors: XmlElement[] = [];
  let current: XmlElement = { name: "", line: 1, attributes: "", text: "", children: [] };
  let lastLine = 1;
  scanMarkup(text, fileName, {
    open(name, line, attributes) {
      if (ancestors.push(current) > MAX_XML_DEPTH)
        throw fileError(fileName, line, "bad_file.xml_deep", { most: MAX_XML_DEPTH });
      current = { name, line, attributes, text: "", children: [] };
      lastLine = line;
    },
    text(content) {
      if (current.children.length === 0) current.text += content;
    },
    close(name, line) {
      const parent = ancestors.pop();
      if (!parent || name !== current.name) throw fileError(fileName, line, "bad_file.xml_tag", { tag: `</${name}>` });
      if (!take(current, parent)) parent.children.push(current);
      current = parent;
    },
  });
  if (ancestors.length > 0) throw cutShort(fileName, lastLine);
}

/** The first element down a path of names. */
export function elementAt(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  let found = element;
  for (const name of path) found = found?.children.find((child) => child.name === name);
  return found;
}

/** The children with a name. */
export function childrenNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  return element?.children.filter((child) => child.name === name) ?? [];
}

/** The trimmed text down a path of names, unless it is missing or empty. */
export function textAt(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return elementAt(element, ...path)?.text.trim() || undefined;
}
