import { detect } from "chardet";
import { decode } from "iconv-lite";

/** A file's bytes as text, without a byte order mark. */
export function decodeText(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return decode(bytes, encoding);
}

/** The encoding that chardet takes some bytes to have. */
export function encodingOf(bytes: Uint8Array): string {
  return detect(sampleOf(bytes)) ?? "UTF-8";
}

const AROUND = 4096;
const COPIES = 4;

// chardet needs a second for each megabyte, so it gets the part where the file first leaves ASCII. It trusts UTF-8
// only from the fourth accent on, so it gets that part four times.
function sampleOf(bytes: Uint8Array): Uint8Array {
  let first = 0;
  while (first < bytes.length && (bytes[first] as number) < 0x80) first++;
  // An even start keeps UTF-16's pairs together, and an end on a digit, space or sign cuts no character.
  const start = Math.max(0, first - (first % 2) - AROUND);
  const around = bytes.subarray(start, first + AROUND);
  const isCut = first + AROUND < bytes.length;
  const end = isCut ? around.findLastIndex((byte) => byte < 0x40) : around.length;
  const part = around.subarray(0, end);
  const sample = new Uint8Array(part.length * COPIES);
  for (let copy = 0; copy < COPIES; copy++) sample.set(part, copy * part.length);
  return sample;
}
