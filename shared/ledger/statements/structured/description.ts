import type { StatementRow } from "../../../base/money/statement.ts";
import { oneLine } from "../../../base/text/words.ts";

const PLACEHOLDER = /^(?:nonref|not ?provided|n\/a|null|keine information vorhanden|[-.0 ]*)$/i;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** The fields of a row that a payment's own details give: CAMT's `TxDtls`, or MT940's `:86:`. */
export type Details = Pick<
  StatementRow,
  "description" | "counterparty" | "counterpartyAccount" | "reference" | "bankType"
>;

/** A field on one line, unless it is empty or a bank's way to say so, such as `NONREF`. */
export function meaningful(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const line = oneLine(text);
  return PLACEHOLDER.test(line) ? undefined : line;
}

/** An account number without its spaces. */
export function accountNumber(text: string | undefined): string | undefined {
  return meaningful(text)?.replaceAll(" ", "");
}

/** Several fields as one description. A field that another one repeats or continues is left out. */
export function describe(fields: (string | undefined)[]): string {
  let kept: string[] = [];
  for (const field of fields) {
    const text = meaningful(field);
    if (!text || kept.some((earlier) => repeats(earlier, text))) continue;
    kept = [...kept.filter((earlier) => !repeats(text, earlier)), text];
  }
  return kept.join(" ");
}

/** Text that a format breaks into lines of a fixed width: a full line runs on, even in the middle of a word. */
export function joinWrapped(lines: string[], width: number): string {
  return lines.map((line) => (line.length === width ? line : `${line} `)).join("");
}

// Banks cut names at a fixed width, so a long part may end in the middle of a word.
const SHORTEST_CUT_NAME = 12;

function repeats(whole: string, part: string): boolean {
  if (part.length > whole.length) return false;
  const start = whole.toLowerCase().indexOf(part.toLowerCase());
  if (start < 0 || WORD_CHARACTER.test(whole.charAt(start - 1))) return false;
  return part.length >= SHORTEST_CUT_NAME || !WORD_CHARACTER.test(whole.charAt(start + part.length));
}
