import type { Services } from "../household/load.ts";
import type { PrivateSpan } from "../privacy/private-span.ts";
import { shieldOf } from "../tools/shield.ts";

/** A stretch of a question: a hidden one, a word that the user could hide, or what stands between them. */
export interface Piece {
  start: number;
  text: string;
  state: "hidden" | "word" | "gap";
  /** Set on a hidden piece that the user should think twice about freeing. */
  care?: "person" | "identifier";
  /** Set if it is hidden because the user said so. */
  isChosen?: boolean;
}

const WORD = /([\p{L}\p{N}][\p{L}\p{M}\p{N}]*)/u;
const NAMES = new Set<PrivateSpan["kind"]>(["name", "label", "bank", "employer", "school", "place"]);

/** A question in pieces, by what a model would not get of it. Nothing is sent or kept. */
export async function previewQuestion({ db, view }: Services, question: string) {
  const { redactor } = await shieldOf(db, await view());
  const pieces: Piece[] = [];
  let at = 0;
  for (const span of redactor.findPrivate(question, "question")) {
    const { start, end, reason } = span;
    pieces.push(...plainPieces(question.slice(at, start), at));
    pieces.push({
      start,
      text: question.slice(start, end),
      state: "hidden",
      care: careOf(span),
      isChosen: reason === "user",
    });
    at = end;
  }
  return { question, pieces: [...pieces, ...plainPieces(question.slice(at), at)] };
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
