import { Composer, CST, isMap, Lexer, type ParsedNode, Parser, visit, type YAMLError, type YAMLMap } from "yaml";
import { messageOf } from "../../base/errors/user-error.ts";
import { shorten } from "../../base/text/words.ts";

/** Why a text is not YAML that we read, and at which character. */
interface SyntaxFault {
  offset: number;
  message: string;
}

/** A parsed YAML text. Offsets count from after the byte order mark. With `faults`, nothing else can be trusted. */
export interface YamlText {
  text: string;
  root: ParsedNode | null;
  data: unknown;
  comments: string[];
  faults: SyntaxFault[];
}

export const BOM = "\uFEFF";
export const MAX_DEPTH = 40;

// What saving and pasting leave behind. YAML would take it into a key or a value, or name another cause.
const STRAY_CHARACTERS: [RegExp, string][] = [
  [/\0/, "This looks like UTF-16 text. Save the file again as UTF-8"],
  [/\r(?!\n)/, "Lines end with a lone carriage return. Save the file again with Windows or Unix line ends"],
  [/^```/m, "This ``` line was pasted along with the text. Delete it"],
  [/^[ \t-]{0,80}[^\S \t\r\n]/m, "A non-breaking space stands in the indentation. Type ordinary spaces"],
  [/^[ -]{0,80}\w{1,80}:[^\S \t\r\n]/m, "A non-breaking space follows the colon. Type an ordinary space"],
];

const PLAIN_WORDS: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "This line is indented with a tab. Use spaces",
  BAD_INDENT: "This line does not line up with its neighbours, or a bracket above it is not closed",
  BLOCK_AS_IMPLICIT_KEY: "Check this line's indentation, and put text that holds a colon in quotes",
  MULTILINE_IMPLICIT_KEY: "Write each field as name: value, with a space after the colon",
  BAD_DQ_ESCAPE: "Text with a backslash goes in 'single quotes'",
  BAD_SCALAR_START: "Put text that starts with a symbol in quotes",
  NON_STRING_KEY: "A field's name must be a plain word",
};

const LOOSE_WORD =
  "stands alone between the braces. Write numbers as 1200 or 12.5, quote text that holds a comma, and put a space after each colon";

// An edit through an alias would change two places, and aliases can multiply a small file without bound.
const UNSUPPORTED: Partial<Record<CST.TokenType, string>> = {
  alias: "YAML aliases (*name) are not supported. Write the value out, or put the text in quotes",
  anchor: "YAML anchors (&name) are not supported. Remove it, or put the text in quotes",
  tag: "YAML tags (!name) are not supported. Remove it, or put the text in quotes",
  "explicit-key-ind": "Put text that starts with a question mark in quotes",
};

/** Parses a YAML text of any shape or size without throwing. An empty one holds `{}`. */
export function openYaml(source: string): YamlText {
  const text = source.startsWith(BOM) ? source.slice(1) : source;
  try {
    return parse(text);
  } catch (error) {
    // The parser can overflow the stack on a flood of tokens, however flat.
    return refused(text, { offset: 0, message: `This file cannot be read as YAML (${messageOf(error)})` });
  }
}

function refused(text: string, fault: SyntaxFault): YamlText {
  return { text, root: null, data: {}, comments: [], faults: [fault] };
}

function parse(text: string): YamlText {
  for (const [stray, message] of STRAY_CHARACTERS) {
    const offset = text.search(stray);
    if (offset >= 0) return refused(text, { offset, message });
  }

  const scanned = scan(text);
  if ("offset" in scanned) return refused(text, scanned);
  // The library's own search for repeated keys is quadratic.
  const options = { keepSourceTokens: true, uniqueKeys: false, stringKeys: true, schema: "core", merge: false };
  const [document, second] = new Composer(options).compose(scanned.tokens, true, text.length);
  if (second)
    return refused(text, { offset: second.range[0], message: "A second document starts here. Remove the ---" });
  // One slip derails the parser, so what it says after the first is noise.
  const [error] = document?.errors ?? [];
  if (error) return refused(text, { offset: error.pos[0], message: inPlainWords(error) });

  const root = document?.contents ?? null;
  return { text, root, data: root?.toJSON() ?? {}, comments: scanned.comments, faults: faultyKeys(root) };
}

// Token by token, so as to stop before deep nesting overflows the stack.
function scan(text: string): { tokens: CST.Token[]; comments: string[] } | SyntaxFault {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const comments: string[] = [];
  let inScalar = false;
  for (const lexeme of new Lexer().lex(text)) {
    const type: CST.TokenType | null = inScalar ? null : CST.tokenType(lexeme);
    inScalar = type === "scalar";
    const message = parser.stack.length > MAX_DEPTH ? "This is nested too deeply" : type && UNSUPPORTED[type];
    if (message) return { offset: parser.offset, message };
    if (type === "comment") comments.push(lexeme.trimEnd());
    tokens.push(...parser.next(lexeme));
  }
  return { tokens: [...tokens, ...parser.end()], comments };
}

function inPlainWords({ code, message }: YAMLError): string {
  const isBareWord = code === "MISSING_CHAR" && message.startsWith("Implicit map keys");
  const words = PLAIN_WORDS[isBareWord ? "MULTILINE_IMPLICIT_KEY" : code];
  return words ?? `Check the indentation, colons, quotes and brackets here (${message})`;
}

function faultyKeys(root: ParsedNode | null): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  visit(root, (_, node) => {
    if (!isMap(node)) return;
    const seen = new Set<string>();
    for (const { key, value } of (node as YAMLMap.Parsed).items) {
      const name = String(key);
      const report = (fault: string) =>
        faults.push({ offset: key.range[0], message: `"${shorten(name, 60)}" ${fault}` });
      // In {monthly: 1,200} the comma ends the field, and YAML takes 200 for the name of another.
      if (value === null) report(LOOSE_WORD);
      else if (seen.has(name)) report("is written twice. Keep one, or start a new item with a dash");
      seen.add(name);
    }
  });
  return faults;
}
