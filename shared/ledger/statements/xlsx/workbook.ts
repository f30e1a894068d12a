import { unzipSync } from "fflate";
import { decodeText } from "../decode.ts";
import { checkColumnCount, checkRowCount, checkUnzippedSize } from "../limits.ts";
import { notAStatement } from "../other-files.ts";
import type { Row, Sheet } from "../table/row.ts";
import { attribute, contentOf, type Element, elementsOf, stringOf, unescaped, withoutPrefixes } from "./markup.ts";
import { numberWriter } from "./number-cells.ts";

const [placeOf, typeOf, styleOf] = [attribute("r"), attribute("t"), attribute("s")];
const [nameOf, stateOf, linkOf] = [attribute("name"), attribute("state"), attribute("id")];
const [idOf, targetOf, from1904] = [attribute("Id"), attribute("Target"), attribute("date1904")];

const NEEDED = /^xl\/(?:(?:workbook|styles|sharedstrings)\.xml|_rels\/workbook\.xml\.rels|worksheets\/[^/]+\.xml)$/;

/** A workbook's visible sheets, with every cell as text. */
export function sheetsOf(bytes: Uint8Array, fileName: string): Sheet[] {
  const part = unzipped(bytes, fileName);
  const workbook = part("xl/workbook.xml");
  if (!workbook) throw notAStatement(fileName, "zip");
  const is1904 = [...elementsOf(workbook, "workbookPr")].some((element) =>
    /^(?:1|true)$/.test(from1904(element) ?? ""),
  );
  const strings = Array.from(elementsOf(part("xl/sharedstrings.xml"), "si"), ({ content }) => stringOf(content));
  const textOf = cellWriter(strings, numberWriter(part("xl/styles.xml"), is1904));
  const links = elementsOf(part("xl/_rels/workbook.xml.rels"), "Relationship");
  const paths = new Map(Array.from(links, (link) => [idOf(link), `xl/${targetOf(link)?.replace(/^\/?xl\//, "")}`]));
  const visible = [...elementsOf(workbook, "sheet")].filter((sheet) => !/hidden/i.test(stateOf(sheet) ?? ""));
  // Keyed by path, so that a sheet listed twice is read once.
  const names = new Map(visible.map((sheet) => [paths.get(linkOf(sheet))?.toLowerCase() ?? "", nameOf(sheet)]));
  let count = 0;
  return Array.from(names, ([path, name]) => {
    if (!path || (path.includes("worksheets/") && !part(path))) throw new SyntaxError(`the sheet "${name}" is missing`);
    const rows: Row[] = [];
    for (const row of rowsOf(contentOf(part(path), "sheetData"), textOf, fileName)) {
      checkRowCount(fileName, count++);
      rows.push(row);
    }
    return { name, rows };
  });
}

/** The archive's parts by lower-case name. Sizes are checked first, and no part can inflate past the size it states. */
function unzipped(bytes: Uint8Array, fileName: string): (name: string) => string {
  const isNeeded = (name: string) => NEEDED.test(name.toLowerCase());
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isNeeded(name)) total += originalSize;
      checkUnzippedSize(fileName, total);
      return false;
    },
  });
  const parts = Object.entries(unzipSync(bytes, { filter: ({ name }) => isNeeded(name) }));
  const texts = new Map(parts.map(([name, part]) => [name.toLowerCase(), withoutPrefixes(decodeText(part))]));
  return (name) => texts.get(name) ?? "";
}

function* rowsOf(xml: string, textOf: (cell: Element) => string, fileName: string): Generator<Row> {
  let line = 0;
  for (const row of elementsOf(xml, "row")) {
    line = Number(placeOf(row)) || line + 1;
    const cells: string[] = [];
    let column = -1;
    for (const cell of elementsOf(row.content, "c")) {
      column = columnOf(placeOf(cell)) ?? column + 1;
      const text = cell.content && textOf(cell).trim();
      if (text === "") continue;
      checkColumnCount(fileName, line, column + 1);
      while (cells.length < column) cells.push("");
      cells[column] = text;
    }
    if (cells.length > 0) yield { line, cells };
  }
}

/** The column of a reference such as "AB12", from 0. */
function columnOf(place = ""): number | undefined {
  let column = 0;
  for (let at = 0; place.charCodeAt(at) >= 65; at++) column = column * 26 + place.charCodeAt(at) - 64;
  return column === 0 ? undefined : column - 1;
}

function cellWriter(strings: string[], writeNumber: ReturnType<typeof numberWriter>): (cell: Element) => string {
  return (cell) => {
    const type = typeOf(cell) ?? "n";
    if (type === "inlineStr") return stringOf(cell.content);
    const value = contentOf(cell.content, "v");
    // A formula that was never calculated has no value, and must not pass for an empty cell.
    if (value === "") return cell.content.includes("<f") && type !== "str" ? `=${contentOf(cell.content, "f")}` : "";
    if (type === "s") return strings[Number(value)] ?? "#REF!";
    if (type === "b") return value === "1" ? "true" : "false";
    return type === "n" ? writeNumber(value, Number(styleOf(cell) ?? 0)) : unescaped(value);
  };
}
