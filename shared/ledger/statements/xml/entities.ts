const NAMED = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }));
const ACCENTS = new Map(
  Object.entries({
    grave: "\u0300",
    acute: "\u0301",
    circ: "\u0302",
    tilde: "\u0303",
    uml: "\u0308",
    ring: "\u030a",
    cedil: "\u0327",
  }),
);
const REFERENCE = /&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,6});/gi;

/** Text with its character references resolved. An entity that a document defines, or a bare `&`, stays as written. */
export function decodeEntities(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(REFERENCE, (written, name: string) => characterOf(name) ?? written);
}

function characterOf(name: string): string | undefined {
  if (name.startsWith("#")) {
    const code = Number(`0${name.slice(1)}`);
    const isSurrogate = code >= 0xd800 && code <= 0xdfff;
    return code > 0x10ffff || isSurrogate ? undefined : String.fromCodePoint(code);
  }
  // Banks that build their files from web pages leave HTML's accented letters in them, such as `&eacute;`.
  const accent = ACCENTS.get(name.slice(1));
  return accent ? `${name[0]}${accent}`.normalize() : NAMED.get(name.toLowerCase());
}
