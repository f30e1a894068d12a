import type { IsoDate } from "../dates/dates.ts";
import { type Claim, claimsIn } from "./clauses.ts";
import type { Derivation, Fact, Labels, Source } from "./facts.ts";
import { isNamedIn, objectionTo, type Problem, readingAs } from "./objections.ts";
import { numbersIn, type Written } from "./written.ts";

/** A figure of an answer, and where it came from. */
export interface Figure {
  /** As written, without its unit: `text.slice(start, end)` of the answer. */
  text: string;
  start: number;
  end: number;
  value: number;
  /** Null if the user gave it or it is `untraced`. With another problem, the number that it was mistaken for. */
  source: Source | null;
  /** The categories, months and names that its source is about. */
  about?: Labels;
  problem?: Problem;
  /** Set if no tool gave it, but the `user` did in a question, or the coach in an `earlier_answer`. */
  given?: "user" | "earlier_answer";
  /** Set if the model worked it out, rightly, from these numbers. Its `source` is then the first of them. */
  derived?: Derivation;
}

/** What an answer may draw on. */
export interface Evidence {
  facts: readonly Fact[];
  /** The numbers of the question and of the conversation so far. */
  given: readonly Written[];
}

// From the nearest miss to the furthest.
const NEARNESS: Problem[] = ["wrong_sign", "wrong_month", "wrong_category", "wrong_currency", "wrong_unit"];

/** Every figure of a text, each traced to a tool's result or to the user, or else given a problem. */
export function traceFigures(text: string, evidence: Evidence, today: IsoDate): Figure[] {
  const names = new Set(evidence.facts.flatMap(({ labels }) => labels.names));
  const withDigits = [...names].filter((name) => /\d/.test(name) && /\p{L}{2}/u.test(name));
  const figures = numbersIn(text, withDigits).filter(({ isProse }) => !isProse);
  return claimsIn(text, figures, today).map((claim) => trace(claim, evidence));
}

/** The flagged figures as they are written, each once. */
export function flaggedIn(figures: readonly Figure[]): string[] {
  return [...new Set(figures.filter(({ problem }) => problem).map(({ text }) => text))];
}

function trace(claim: Claim, { facts, given }: Evidence): Figure {
  const { figure } = claim;
  const matches = facts
    .filter(({ value }) => readingAs(figure, value))
    .map((fact) => ({ fact, problem: objectionTo(claim, fact, facts), distance: distanceOf(claim, fact) }))
    .sort((a, b) => a.distance - b.distance);
  const sound = matches.find(({ problem }) => !problem);
  if (sound) return figureOf(figure, sound.fact);
  if (given.some((one) => repeats(figure, one))) return { ...figureOf(figure), given: "user" };
  const [miss] = NEARNESS.flatMap((nearest) => matches.filter(({ problem }) => problem === nearest));
  return { ...figureOf(figure, miss?.fact), problem: miss?.problem ?? "untraced" };
}

// Among numbers that fit, the source is the one that the sentence says most about, and then the closest.
function distanceOf(claim: Claim, fact: Fact): number {
  const names = (sort: string) => claim.mentions.some(({ about }) => about === sort);
  const { categories, periods } = fact.labels;
  const agreements = [
    isNamedIn(claim, fact),
    names("category") === categories.length > 0,
    names("month") && periods.length > 0,
  ];
  const gap = Math.abs(Math.abs(fact.value) - (readingAs(claim.figure, fact.value)?.value ?? 0));
  return gap / (1 + gap) - agreements.filter(Boolean).length;
}

function repeats(figure: Written, given: Written): boolean {
  if (figure.kind && given.kind && figure.kind !== given.kind) return false;
  return given.readings.some(({ value }) => readingAs(figure, value));
}

function figureOf(written: Written, fact?: Fact): Figure {
  const { text, start, end, sign = 1, readings } = written;
  const reading = (fact && readingAs(written, fact.value)) ?? readings[0];
  const figure = { text, start, end, value: sign * (reading?.value ?? 0) };
  return fact ? { ...figure, source: fact.source, about: fact.labels } : { ...figure, source: null };
}
