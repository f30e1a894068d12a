import { type Finder, STAND_INS } from "../../privacy/private-span.ts";
import type { PrivateKind } from "../../view/names/term.ts";

/** A document as it may leave the machine, and what was taken out of it. */
export interface Redacted {
  text: string;
  /** In the document's order. For the owner's eyes only. */
  hidden: { kind: string; text: string }[];
}

// The headings under which a dry run lists what was hidden, where the kind's own name would say too little.
const HEADINGS: Partial<Record<PrivateKind, string>> = { person: "name", place: "address", number: "reference" };

// Enough to see the whole of whatever straddles the place where a long document is cut.
const LOOK_AHEAD = 500;

/** The first `length` characters of a document, with a stand-in for each private span. */
export function redact(whole: string, findPrivate: Finder, length = whole.length): Redacted {
  const text = whole.slice(0, length + LOOK_AHEAD);
  const spans = findPrivate(text, "document").filter(({ start }) => start < length);
  const pieces = spans.map(({ start, kind }, index) => text.slice(spans[index - 1]?.end ?? 0, start) + STAND_INS[kind]);
  return {
    text: pieces.join("") + text.slice(spans.at(-1)?.end, length),
    hidden: spans.map(({ start, end, kind }) => ({ kind: HEADINGS[kind] ?? kind, text: text.slice(start, end) })),
  };
}
