import { encodingExists } from "iconv-lite";

const DECLARATION = /^\s*CHARSET\s*:\s*(8859)?-?([\w-]+)|<\?xml[^>]{0,80}encoding\s*=\s*["']([\w-]+)/im;

// Banks declare these whatever they send.
const DEFAULTS = /utf|ascii|1252|8859-1$|latin-?1$/i;

/** The encoding that an OFX or XML header names, if it is one that a bank would name on purpose. */
export function declaredCharset(bytes: Uint8Array): string | undefined {
  const [, iso, ofxName, xmlName] = DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 1024))) ?? [];
  const name = iso ? `ISO-8859-${ofxName}` : (ofxName ?? xmlName);
  return name && !DEFAULTS.test(name) && encodingExists(name) ? name : undefined;
}
