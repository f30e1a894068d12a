import { fileError } from "./file-error.ts";

/** What a file turns out to be, when it is no statement. */
type OtherKind = "empty" | "pdf" | "image" | "xls" | "gzip" | "rtf" | "html" | "zip" | "text";

/** How other kinds of file begin, read as Latin-1. */
const SIGNATURES: [string, OtherKind][] = [
  ["%PDF", "pdf"],
  ["\x89PNG", "image"],
  ["\xff\xd8\xff", "image"],
  ["GIF8", "image"],
  ["\xd0\xcf\x11\xe0", "xls"],
  ["\x1f\x8b", "gzip"],
  ["{\\rtf", "rtf"],
];

/** What a file is, if its first bytes show that no reader can take it. */
export function otherKindOf(bytes: Uint8Array): OtherKind | undefined {
  if (bytes.length === 0) return "empty";
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

/** What a text that no reader knows seems to be. */
export function describeUnknown(text: string): OtherKind {
  const start = text.slice(0, 4096);
  if (start.trim() === "") return "empty";
  return /<(?:html|table|Workbook)\b/i.test(start) ? "html" : "text";
}

export function notAStatement(fileName: string, found: OtherKind) {
  return fileError(fileName, null, "not_a_statement.file", { found });
}
