import { findTerms } from "../../privacy/find-terms.ts";
import type { Term } from "../../privacy/term.ts";
import { fold } from "../../text/words.ts";
import { findDates } from "../reading/dates.ts";
import { findQuantities, type Quantity } from "../reading/quantities.ts";
import { anyOf, blankOut, regex, spanOf } from "../reading/wording.ts";
import { CODES, SHAPES } from "./identifiers.ts";
import { findNames, tellingWords } from "./names.ts";
import { ADDRESSES, BIRTH } from "./places.ts";
import { BLANKED, type Hidden, type HiddenKind, PLACEHOLDERS, type Rule } from "./rule.ts";
import { findPrivateCells } from "./tables.ts";

/** A document as it may leave the machine, and what was taken out of it. */
export interface Redacted {
  text: string;
  /** In the document's order. For the owner's eyes only. */
  hidden: { kind: HiddenKind; text: string }[];
}

const TERM_KINDS: Record<Term["kind"], HiddenKind> = {
  person: "name",
  account: "account",
  bank: "account",
  employer: "employer",
  school: "school",
  place: "address",
  contact: "address",
  number: "reference",
};

const AMOUNT_LABEL =
  anyOf(`capital montant prix solde valeur mensualité loyer apport total importo capitale saldo prezzo
  betrag darlehensbetrag kaufpreis restschuld amount principal balance price value kilométrage mileage`);
const OTHER_LABEL = anyOf("n no nr numéro number compte account conto réf référence dossier contrat client");
const AFTER_AMOUNT_LABEL = new RegExp(
  String.raw`${AMOUNT_LABEL}(?: (?!${OTHER_LABEL})(?:[\p{L}'’]+|[\d/.-]{10})){0,4}[ \t:|=]+$`,
  "u",
);

// Enough to see the whole of whatever straddles the place where a long document is cut.
const LOOK_AHEAD = 500;

/** The first `length` characters of a text, without the household's terms or anything else that looks personal. */
export function redact(whole: string, terms: readonly Term[], length = whole.length): Redacted {
  const text = whole.slice(0, length + LOOK_AHEAD);
  const known = findTerms(text, terms, true).map(
    ({ start, end, terms: [term] }): Hidden => ({ start, end, kind: TERM_KINDS[term?.kind ?? "person"] }),
  );
  const spans = merge(text, [...findPersonalData(text), ...known]).filter(({ start }) => start < length);

  const pieces = spans.map(
    ({ start, kind }, index) => text.slice(spans[index - 1]?.end ?? 0, start) + PLACEHOLDERS[kind],
  );
  return {
    text: pieces.join("") + text.slice(spans.at(-1)?.end, length),
    hidden: spans.map(({ start, end, kind }) => ({ kind, text: text.slice(start, end) })),
  };
}

// Sure shapes go first; then amounts and dates are set aside, so that no looser rule can take them.
function findPersonalData(text: string): Hidden[] {
  let found: Hidden[] = [];
  let rest = text;
  const apply = (rule: Rule) => {
    const spans = rule(rest);
    found = found.concat(spans);
    rest = blankOut(rest, spans, BLANKED.hidden);
  };

  SHAPES.forEach(apply);
  const kept = findQuantities(rest).filter((quantity) => isFigure(rest, quantity));
  rest = blankOut(blankOut(rest, findDates(rest), BLANKED.date), kept, BLANKED.quantity);
  [findPrivateCells, ...BIRTH, ...ADDRESSES, ...CODES, findNames].forEach(apply);
  return [...found, ...repeatsOfNames(text, rest, found)];
}

function isFigure(text: string, { start, end, unit }: Quantity): boolean {
  const hasCents = /^[\d ,.'’]+[.,]\d\d$/.test(text.slice(start, end));
  return unit !== undefined || hasCents || AFTER_AMOUNT_LABEL.test(text.slice(Math.max(0, start - 70), start));
}

// Somebody who was "Mme Fontenoy" on the first page is plain "Fontenoy" on the next.
function repeatsOfNames(text: string, rest: string, found: Hidden[]): Hidden[] {
  const names = found.filter(({ kind }) => kind === "name");
  const words = new Set(names.flatMap(({ start, end }) => tellingWords(text.slice(start, end))));
  return [...rest.matchAll(regex`\p{Lu}\p{L}+`)]
    .filter(([word]) => words.has(fold(word)))
    .map((match) => ({ ...spanOf(match), kind: "name" }));
}

function merge(text: string, spans: Hidden[]): Hidden[] {
  const merged: Hidden[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    const continues = last?.kind === span.kind && /^[ -]?$/.test(text.slice(last.end, span.start));
    if (last && (span.start < last.end || continues)) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}
