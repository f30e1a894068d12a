import { Composer, CST, isMap, Lexer, type ParsedNode, Parser, visit, type YAMLError, type YAMLMap } from "yaml";
import { messageOf } from "../../base/errors/user-error.ts";
import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import { shorten } from "../../base/text/words.ts";

/** Why a text is not YAML that we read, and at which character. */
interface SyntaxFault {
  offset: number;
  message: Message;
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
const STRAY_CHARACTERS = [
  [/\0/, "yaml.utf16"],
  [/\r(?!\n)/, "yaml.lone_return"],
  [/^```/m, "yaml.fence"],
  [/^[ \t-]{0,80}[^\S \t\r\n]/m, "yaml.hard_space_indent"],
  [/^[ -]{0,80}\w{1,80}:[^\S \t\r\n]/m, "yaml.hard_space_colon"],
] as const;

const PLAIN_WORDS: Partial<Record<YAMLError["code"], Message>> = {
  TAB_AS_INDENT: message("yaml.tab"),
  BAD_INDENT: message("yaml.indent"),
  BLOCK_AS_IMPLICIT_KEY: message("yaml.colon"),
  MULTILINE_IMPLICIT_KEY: message("yaml.no_space"),
  BAD_DQ_ESCAPE: message("yaml.backslash"),
  BAD_SCALAR_START: message("yaml.symbol"),
  NON_STRING_KEY: message("yaml.odd_key"),
};

// An edit through an alias would change two places, and aliases can multiply a small file without bound.
const UNSUPPORTED: Partial<Record<CST.TokenType, Message>> = {
  alias: message("yaml.alias"),
  anchor: message("yaml.anchor"),
  tag: message("yaml.tag"),
  "explicit-key-ind": message("yaml.question_mark"),
};

/** Parses a YAML text of any shape or size without throwing. An empty one holds `{}`. */
export function openYaml(source: string): YamlText {
  const text = source.startsWith(BOM) ? source.slice(1) : source;
  try {
    return parse(text);
  } catch (error) {
    // The parser can overflow the stack on a flood of tokens, however flat.
    return refused(text, { offset: 0, message: message("yaml.unreadable", { cause: messageOf(error) }) });
  }
}

function refused(text: string, fault: SyntaxFault): YamlText {
  return { text, root: null, data: {}, comments: [], faults: [fault] };
}

function parse(text: string): YamlText {
  for (const [stray, code] of STRAY_CHARACTERS) {
    const offset = text.search(stray);
    if (offset >= 0) return refused(text, { offset, message: message(code) });
  }

  const scanned = scan(text);
  if ("offset" in scanned) return refused(text, scanned);
  // The library's own search for repeated keys is quadratic.
  const options = { keepSourceTokens: true, uniqueKeys: false, stringKeys: true, schema: "core", merge: false };
  const [document, second] = new Composer(options).compose(scanned.tokens, true, text.length);
  if (second) return refused(text, { offset: second.range[0], message: message("yaml.second_document") });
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
    const fault = parser.stack.length > MAX_DEPTH ? message("yaml.too_deep") : type && UNSUPPORTED[type];
    if (fault) return { offset: parser.offset, message: fault };
    if (type === "comment") comments.push(lexeme.trimEnd());
    tokens.push(...parser.next(lexeme));
  }
  return { tokens: [...tokens, ...parser.end()], comments };
}

function inPlainWords({ code, message: cause }: YAMLError): Message {
  const isBareWord = code === "MISSING_CHAR" && cause.startsWith("Implicit map keys");
  const words = PLAIN_WORDS[isBareWord ? "MULTILINE_IMPLICIT_KEY" : code];
  return words ?? message("yaml.other", { cause });
}

function faultyKeys(root: ParsedNode | null): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  visit(root, (_, node) => {
    if (!isMap(node)) return;
    const seen = new Set<string>();
    for (const { key, value } of (node as YAMLMap.Parsed).items) {
      const name = String(key);
      const report = (code: "yaml.loose_word" | "yaml.twice") =>
        faults.push({ offset: key.range[0], message: message(code, { name: shorten(name, 60) }) });
      // In {monthly: 1,200} the comma ends the field, and YAML takes 200 for the name of another.
      if (value === null) report("yaml.loose_word");
      else if (seen.has(name)) report("yaml.twice");
      seen.add(name);
    }
  });
  return faults;
}
