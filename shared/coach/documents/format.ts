import { decodeText } from "../../ledger/statements/decode.ts";

const SIGNATURES = [
  { start: /^[\s\S]{0,1024}%PDF-\d/, extension: "pdf", mime: "application/pdf" },
  { start: /^\x89PNG/, extension: "png", mime: "image/png" },
  { start: /^\xff\xd8\xff/, extension: "jpg", mime: "image/jpeg" },
  { start: /^.{4}ftyphei/s, extension: "heic", mime: "image/heic" },
];

const SNIFFED = 4096;

/** What a file is, by its content. */
export function formatOf(bytes: Uint8Array): { extension: string; mime: string } {
  const head = bytes.subarray(0, SNIFFED);
  const known = SIGNATURES.find(({ start }) => start.test(String.fromCharCode(...head)));
  if (known) return { extension: known.extension, mime: known.mime };
  const controls = decodeText(head).match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > head.length / 100
    ? { extension: "bin", mime: "application/octet-stream" }
    : { extension: "txt", mime: "text/plain" };
}
