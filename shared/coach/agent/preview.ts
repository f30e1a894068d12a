import type { PrivateSpan } from "../../privacy/private-span.ts";
import { shieldOf } from "../../tools/shield.ts";
import type { Services } from "../../view/household/load.ts";
import { findTerms } from "../../view/names/find-terms.ts";
import { spellingsOf } from "../../view/names/spellings.ts";
import type { Term } from "../../view/names/term.ts";

/** A stretch of a question: a hidden one, a word that the user could hide, or what stands between them. */
export interface Piece {
  start: number;
  text: string;
  state: "hidden" | "word" | "gap";
  /** Set on a hidden piece that the user should think twice about freeing. */
  care?: "person" | "identifier";
  /** The entries of the user's own lists that hide or free it, if that is why. */
  listedAs?: string[];
}

const WORD = /([\p{L}\p{N}][\p{L}\p{M}\p{N}]*)/u;
const NAMES = new Set<PrivateSpan["kind"]>(["name", "label", "bank", "employer", "school", "place"]);

/** Cuts a question into pieces that show what would be hidden from a model. Nothing is sent or kept. */
export async function previewQuestion(services: Services, question: string) {
  const view = await services.view();
  const { redactor } = await shieldOf(services.db, view);
  const { hidden, freed } = view.ledger.words;
  const spans = redactor.findPrivate(question, "question");
  const hiddenPieces = spans.map((span): Piece => {
    const text = question.slice(span.start, span.end);
    const entries = span.reason === "user" ? findEntries(text, hidden, true).flatMap(({ listedAs }) => listedAs) : [];
    const why = entries.length > 0 ? { listedAs: entries } : { care: careOf(span) };
    return { start: span.start, text, state: "hidden", ...why };
  });
  // A freed phrase stays one piece, so that one tap hides all of it again.
  const freedPieces = findEntries(question, freed, false)
    .filter(({ start, end }) => !spans.some((span) => span.start < end && start < span.end))
    .map(({ start, end, listedAs }): Piece => ({ start, text: question.slice(start, end), state: "word", listedAs }));

  const pieces: Piece[] = [];
  let at = 0;
  for (const piece of [...hiddenPieces, ...freedPieces].sort((a, b) => a.start - b.start)) {
    pieces.push(...plainPieces(question.slice(at, piece.start), at), piece);
    at = piece.start + piece.text.length;
  }
  return { question, pieces: [...pieces, ...plainPieces(question.slice(at), at)] };
}

function findEntries(text: string, list: string[], loosely: boolean) {
  const terms = list.flatMap((entry) =>
    spellingsOf(entry).map((spelling): Term => ({ ...spelling, kind: "label", subject: entry })),
  );
  return findTerms(text, terms, loosely).map(({ start, end, terms: found }) => ({
    start,
    end,
    listedAs: [...new Set(found.flatMap(({ subject }) => subject ?? []))],
  }));
}

function plainPieces(stretch: string, offset: number): Piece[] {
  let end = offset;
  return stretch.split(WORD).flatMap((text, index): Piece[] => {
    end += text.length;
    return text === "" ? [] : [{ start: end - text.length, text, state: index % 2 === 1 ? "word" : "gap" }];
  });
}

function careOf({ kind, standsFor }: PrivateSpan): Piece["care"] {
  if (kind === "person" || standsFor.some(({ type }) => type === "member")) return "person";
  return NAMES.has(kind) ? undefined : "identifier";
}
