import type { Entry } from "./row.ts";

/** One tagged field of a SWIFT message, such as `:61:`, with its continuation lines. */
export interface Field {
  tag: string;
  line: number;
  lines: string[];
}

// Only the tags that these messages have: a wrapped time of day can start a line with ":45:" too.
const TAG = /^(?:\{.*\{4:)?[\p{Cc} \ufeff]*:(2[01]|25P?|28C?|13D?|34F|6[02][FM]?|6[145]|86|90[CD]|NS):/u;
const END_OF_MESSAGE = /^(?:-\}|\{\d:|(?:-|-XXX|\$)[\p{Cc} ]*$)/u;

/** The lines of a message. Old German home banking writes `@@` in place of a line end. */
export function linesOf(text: string): string[] {
  return text.split(text.includes("@@:") ? /\r\n?|\n|@@/ : /\r\n?|\n/);
}

/** Whether a line starts a field, and which. */
export function tagOf(line: string): string | undefined {
  return TAG.exec(line)?.[1];
}

/** The fields of a file, without the envelopes and bank headers around its messages. */
function* fieldsOf(text: string): Generator<Field> {
  let field: Field | undefined;
  // A space at the end of a wrapped line belongs to its text, unless every line is padded, balances too.
  const isPadded = /^:60[FM]:[\w,]{1,40}[ \t]/m.test(text.slice(0, 8192));
  for (const [index, written] of linesOf(text).entries()) {
    const line = isPadded ? written.trimEnd() : written;
    const start = TAG.exec(line);
    if (start || END_OF_MESSAGE.test(line)) {
      if (field) yield field;
      field = start ? { tag: start[1] as string, line: index + 1, lines: [line.slice(start[0].length)] } : undefined;
    } else if (line.trim()) field?.lines.push(line);
  }
  if (field) yield field;
}

/** One statement, one page of a statement, or one interim report. */
export interface Message {
  line: number;
  account?: Field;
  opening?: Field;
  closing?: Field;
  /** The `:34F:` floor limit, which is where an interim report names its currency. */
  floor?: Field;
  entries: Entry[];
}

/** Groups fields into messages. Banks leave out separators and `:20:` fields, so any field of a heading can start one. */
export function* messagesOf(text: string): Generator<Message> {
  let message: Message | undefined;
  let entry: Entry | undefined;
  for (const field of fieldsOf(text)) {
    const kind = field.tag.slice(0, 2);
    if (!message || startsAnother(kind, message)) {
      if (message) yield message;
      // A further page may not repeat the account.
      message = { line: field.line, account: message?.account, entries: [] };
    }

    if (kind === "86" || kind === "NS") {
      // The bank's own :NS: lines start with a two-digit code.
      for (const line of field.lines) entry?.details.push(kind === "NS" ? line.slice(2) : line);
      continue;
    }
    entry = kind === "61" ? { field, details: [] } : undefined;
    if (entry) message.entries.push(entry);
    else if (kind === "25") message.account = field;
    else if (kind === "60") message.opening = field;
    else if (kind === "62") message.closing = field;
    else if (kind === "34") message.floor = field;
  }
  if (message) yield message;
}

function startsAnother(kind: string, { opening, closing, entries }: Message): boolean {
  if (kind === "61") return closing !== undefined;
  return ["20", "25", "60"].includes(kind) && (entries.length > 0 || (opening ?? closing) !== undefined);
}
