import { encodingExists } from "iconv-lite";
import type { ReadOptions } from "../../base/money/statement.ts";
import { decodeText, encodingOf } from "./decode.ts";
import { fileError } from "./file-error.ts";
import type { Source } from "./format.ts";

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

const DECLARATION = /^\s*CHARSET\s*:\s*(8859)?-?([\w-]+)|<\?xml[^>]{0,80}encoding\s*=\s*["']([\w-]+)/im;

// Banks declare these whatever they send.
const DEFAULTS = /utf|ascii|1252|8859-1$|latin-?1$/i;

/** The encoding that an OFX or XML header names, if it is one that a bank would name on purpose. */
function declaredCharset(bytes: Uint8Array): string | undefined {
  const [, iso, ofxName, xmlName] = DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 1024))) ?? [];
  const name = iso ? `ISO-8859-${ofxName}` : (ofxName ?? xmlName);
  return name && !DEFAULTS.test(name) && encodingExists(name) ? name : undefined;
}
