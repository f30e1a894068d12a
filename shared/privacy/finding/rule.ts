import { anyOf, type Span, spanOf } from "../../base/reading/wording.ts";
import type { PrivateKind } from "../../view/names/term.ts";

/** A stretch of text that a rule wants hidden. */
export interface Hidden extends Span {
  kind: PrivateKind;
}

/** Finds what to hide in a text in which earlier finds, amounts and dates are blanked out. */
export type Rule = (text: string) => Hidden[];

// Private-use characters that replace text already found, an amount or a date, so that later patterns skip it.
export const BLANKED = { hidden: "\uE000", quantity: "\uE001", date: "\uE002" };

/** A capitalised word, such as "Le-Goff", "D'Angelo" or "MÜLLER". */
export const CAPITALISED = String.raw`(?<![\p{L}\d])(?:[dl]['’])?\p{Lu}[\p{L}'’-]{0,40}(?![\p{L}\d])`;

export const PARTICLE = anyOf(
  "de du des la le les di da del della dei degli delle van von der den zu ten ter al el ben",
);

/** Capitalised words on a line, with the particles and initials between them. */
export const PROPER_NAME = String.raw`(?:\p{Lu}\. ?){0,3}${CAPITALISED}(?: (?:${PARTICLE} |\p{Lu}\. ){0,2}${CAPITALISED}){0,40}`;

/** What parts a label from its value: a colon, the gap between two cells, or a space. */
export const THEN = String.raw`(?:[ \t]{0,40}[:|#][ \t]{0,40}\n?|[ \t]{0,40})`;

/** The rule that hides what some patterns match. */
export function hide(kind: PrivateKind, ...patterns: RegExp[]): Rule {
  return (text) =>
    patterns.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => ({ ...spanOf(match), kind })));
}

/** The same pattern, whatever the case. */
export function anyCase({ source, flags }: RegExp): RegExp {
  return new RegExp(source, `${flags}i`);
}
