/** How other kinds of file begin, read as Latin-1. */
const SIGNATURES: [string, string][] = [
  ["%PDF", "it is a PDF"],
  ["\x89PNG", "it is an image"],
  ["\xff\xd8\xff", "it is an image"],
  ["GIF8", "it is an image"],
  ["\xd0\xcf\x11\xe0", "it is an old .xls or a password-protected workbook, which Excel can save as a plain .xlsx"],
  ["\x1f\x8b", "it is compressed, and needs unpacking first"],
  ["{\\rtf", "it is a word processor's document"],
];

/** What a file is, if its first bytes show that no reader can take it. */
export function otherKindOf(bytes: Uint8Array): string | undefined {
  if (bytes.length === 0) return "it is empty";
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
}

/** What a text that no reader knows seems to be. */
export function describeUnknown(text: string): string {
  const start = text.slice(0, 4096);
  if (start.trim() === "") return "it is empty";
  if (/<(?:html|table|Workbook)\b/i.test(start))
    return "it is a web page or an XML table, which Excel can save as .xlsx";
  return "it has no table of dates and amounts";
}
