import { encodingExists } from "iconv-lite";
import type { ReadOptions, Source } from "../../base/money/statement.ts";
import { decodeText, encodingOf } from "./decode.ts";
import { fileError } from "./file-error.ts";
import { declaredCharset } from "./xml/declared-charset.ts";

/** A file's content. It is decoded when its text is first asked for, so a workbook never has an encoding. */
export function sourceOf(bytes: Uint8Array, options: ReadOptions): Source {
  let text: string | undefined;
  return {
    bytes,
    get text() {
      this.encoding ??= encodingFor(bytes, options);
      text ??= decodeText(bytes, this.encoding);
      return text;
    },
  };
}

function encodingFor(bytes: Uint8Array, { encoding: chosen, fileName }: ReadOptions): string {
  const encoding = chosen ?? unchosenEncoding(bytes);
  if (encodingExists(encoding)) return encoding;
  throw fileError(fileName, null, "unknown_encoding.name", { encoding });
}

// A program that saves a file again as Unicode leaves its header as it was.
function unchosenEncoding(bytes: Uint8Array): string {
  const found = encodingOf(bytes);
  return found.startsWith("UTF") ? found : (declaredCharset(bytes) ?? found);
}
