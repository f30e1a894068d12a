import { findDates } from "../../base/reading/dates.ts";
import { findQuantities, type Quantity } from "../../base/reading/quantities.ts";
import { anyOf, blankOut, regex, spanOf } from "../../base/reading/wording.ts";
import { fold } from "../../base/text/words.ts";
import type { TextSource } from "../private-span.ts";
import { findNames, tellingWords } from "./form-names.ts";
import { CODES, SHAPES } from "./identifiers.ts";
import type { Passage } from "./passage.ts";
import { ADDRESSES, BIRTH, FORM_ADDRESSES } from "./places.ts";
import { BLANKED, type Hidden, type Rule } from "./rule.ts";
import { findPrivateCells } from "./tables.ts";
import { phoneNumbers, TYPED_CODES } from "./typed-numbers.ts";

const AMOUNT_LABEL =
  anyOf(`capital montant prix solde valeur mensualité loyer apport total importo capitale saldo prezzo
  betrag darlehensbetrag kaufpreis restschuld amount principal balance price value kilométrage mileage`);
const OTHER_LABEL = anyOf("n no nr numéro number compte account conto réf référence dossier contrat client");
const AFTER_AMOUNT_LABEL = new RegExp(
  String.raw`${AMOUNT_LABEL}(?: (?!${OTHER_LABEL})(?:[\p{L}'’]+|[\d/.-]{10})){0,4}[ \t:|=]+$`,
  "u",
);

/** What is private by its shape. Sure shapes go first; then amounts and dates are set aside from the looser ones. */
export function findShapes(passage: Passage, source: TextSource, country: string | null): Hidden[] {
  let found: Hidden[] = [];
  let rest = passage.text;
  const apply = (rule: Rule) => {
    const spans = rule(rest);
    found = found.concat(spans);
    if (spans.length > 0) rest = blankOut(rest, spans, BLANKED.hidden);
  };

  SHAPES.forEach(apply);
  const kept = findQuantities(rest).filter((quantity) => isFigure(rest, quantity));
  rest = blankOut(blankOut(rest, findDates(rest), BLANKED.date), kept, BLANKED.quantity);
  if (source === "document") {
    [findPrivateCells, ...BIRTH, ...ADDRESSES, ...FORM_ADDRESSES, ...CODES, findNames].forEach(apply);
    return [...found, ...repeatsOfNames(passage.text, rest, found)];
  }
  const addresses = ADDRESSES.map((rule) => (text: string) => rule(text).filter((span) => !isPublic(passage, span)));
  [...BIRTH, ...addresses, phoneNumbers(country), ...TYPED_CODES, () => postcodes(passage, rest)].forEach(apply);
  return found;
}

// "via PayPal 3 times" is no Italian street, and "we live in France" no address.
function isPublic({ wordsIn }: Passage, span: Hidden): boolean {
  const [first, second] = wordsIn(span);
  if (first?.publicNames.some(({ type, end }) => type === "term" && end >= span.end)) return true;
  return first?.written === "via" && !!second?.publicNames.some(({ type }) => type !== "city") && !second.isOrdinary;
}

/** Five digits before a town. */
function postcodes({ words }: Passage, rest: string): Hidden[] {
  return words.flatMap(({ word, start, next }): Hidden[] => {
    if (!/^\d{5}$/.test(word) || !rest.startsWith(word, start) || !next || (!next.isCapitalised && next.isOrdinary))
      return [];
    const isCity = next.publicNames.some(({ type }) => type === "city");
    const isTown =
      isCity ||
      (next.publicNames.length === 0 &&
        !word.endsWith(next.isOrdinary ? "00" : "000") &&
        !next.isGeneric &&
        !/^(?:eur|usd|gbp|chf|dollar|pound)/.test(next.word));
    return isTown ? [{ start, end: next.end, kind: "place" }] : [];
  });
}

function isFigure(text: string, { start, end, unit }: Quantity): boolean {
  const hasCents = /^[\d ,.'’]+[.,]\d\d$/.test(text.slice(start, end));
  return unit !== undefined || hasCents || AFTER_AMOUNT_LABEL.test(text.slice(Math.max(0, start - 70), start));
}

// Somebody who was "Mme Fontenoy" on the first page is plain "Fontenoy" on the next.
function repeatsOfNames(text: string, rest: string, found: Hidden[]): Hidden[] {
  const names = found.filter(({ kind }) => kind === "person");
  const words = new Set(names.flatMap(({ start, end }) => tellingWords(text.slice(start, end))));
  return [...rest.matchAll(regex`\p{Lu}\p{L}+`)]
    .filter(([word]) => words.has(fold(word)))
    .map((match) => ({ ...spanOf(match), kind: "person" }));
}
