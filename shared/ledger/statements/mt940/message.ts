import type { Field } from "./fields.ts";
import type { Entry } from "./row.ts";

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
export function* messagesOf(fields: Iterable<Field>): Generator<Message> {
  let message: Message | undefined;
  let entry: Entry | undefined;
  for (const field of fields) {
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
