import type { IsoDate } from "../../base/dates/dates.ts";
import { type Claim, claimsIn } from "./claims.ts";
import { type FactIndex, indexOf } from "./fact-index.ts";
import { type Derivation, type Fact, type Labels, NO_LABELS, type Source } from "./facts.ts";
import { fitIn, RESPECTS, YES } from "./fit.ts";
import { isBarelyRounded, isExactly, readingAs } from "./matching.ts";
import { objectionTo, PROBLEMS, type Problem } from "./objections.ts";
import { withoutTakenLabels } from "./rereading.ts";
import { type Operand, resultOf, type Shown } from "./workings/task.ts";
import { workingOf } from "./workings/working.ts";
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
  /** Set if no tool gave it, but the `user` did in a question, or the coach in an `earlier_answer` or as a `suggestion`. */
  given?: "user" | "earlier_answer" | "suggestion";
  /** Set if the model worked it out, rightly, from these numbers. Its `source` is then the first of them. */
  derived?: Derivation;
}

/** The numbers that an answer may use. */
export interface Evidence {
  facts: readonly Fact[];
  /** The numbers of the question and of the conversation so far. */
  given: readonly Written[];
}

interface Verdict {
  figure: Figure;
  claim: Claim;
  /** What it stands for, if it passed. */
  number?: Operand;
  /** The numbers of its size that do not fit its words. */
  misused?: Fact[];
}

// How many figures before or after a sum its parts may stand.
const REACH = 40;
// A round figure can match hundreds of numbers. Only this many are tried, those that fit its words best.
const MOST_TRIED = 8;

/**
 * Checks every figure of a model's text against the tools' numbers (facts) and the user's. What the text says of a
 * figure is its claim, and a fact of the same size passes unless `objectionTo` finds that the claim does not fit it. A
 * figure that fails may still pass as worked out, reread, rounded or suggested; otherwise it gets a `problem`.
 */
export function traceFigures(text: string, evidence: Evidence, today: IsoDate, question = ""): Figure[] {
  const names = new Set(evidence.facts.flatMap(({ labels }) => labels.names));
  const withDigits = [...names].filter((name) => /\d/.test(name) && /\p{L}{2}/u.test(name) && text.includes(name));
  const figures = numbersIn(text, withDigits).filter(({ isProse, isTally }) => !isProse || isTally);
  const facts = indexOf(evidence.facts);
  const verdicts = claimsIn(text, figures, question, names, today)
    .filter((claim) => !claim.figure.isProse || isCounted(claim, facts))
    .map((claim) => trace(claim, facts, evidence.given));

  const passed = (from: number, to: number) =>
    verdicts.slice(Math.max(0, from), to).filter((one): one is Verdict & Shown => one.number !== undefined);
  for (const [at, verdict] of verdicts.entries()) {
    if (!verdict.figure.problem) continue;
    const [before, after] = [passed(at - REACH, at), passed(at, at + REACH)];
    verdicts[at] =
      asWorkedOut(verdict, before, after, facts) ??
      asReread(verdict, [...before, ...after], facts) ??
      asRounded(verdict, facts) ??
      asSuggested(verdict.claim, facts) ??
      verdict;
  }
  return verdicts.map(({ figure }) => figure);
}

function asWorkedOut(
  { figure, claim }: Verdict,
  before: Shown[],
  after: Shown[],
  facts: FactIndex,
): Verdict | undefined {
  const isMisused = figure.source !== null && figure.problem !== "wrong_unit";
  const working = workingOf(claim, before, after, isMisused, facts);
  if (!working) return undefined;
  const number = resultOf(working);
  const operands = working.operands.map(({ value, source = null, labels }) => ({ value, source, about: labels }));
  const source = operands.find((one) => one.source)?.source ?? null;
  const derived = { operation: working.operation, operands };
  return { claim, number, figure: { ...figureOf(claim.figure, number), source, about: number.labels, derived } };
}

function asReread({ claim, misused = [] }: Verdict, others: Shown[], facts: FactIndex): Verdict | undefined {
  const fact = misused.find((one) => !objectionTo(withoutTakenLabels(claim, one, others, facts), one, facts));
  return fact && traced(claim, fact);
}

// With no "about", 570 stands for 572.18 only if the words describe that very number, and no tool gave 570.
function asRounded({ claim, misused = [] }: Verdict, facts: FactIndex): Verdict | undefined {
  if (claim.figure.hedge || claim.figure.kind === "percent") return undefined;
  if (misused.some(({ value, kind }) => kind === "money" && isExactly(claim.figure, value))) return undefined;
  const hedged: Claim = { ...claim, figure: { ...claim.figure, hedge: "about" } };
  const fact = facts
    .matching(hedged.figure)
    .find(
      (one) =>
        isBarelyRounded(claim.figure, one.value) &&
        (isDescribed(one, claim) || (claim.isWhole && one.role === "overall")) &&
        !objectionTo(hedged, one, facts),
    );
  return fact && traced(hedged, fact);
}

// A figure that the model only suggests needs no source, unless a tool suggests an amount for the same subject.
function asSuggested(claim: Claim, facts: FactIndex): Verdict | undefined {
  if (!claim.isSuggested) return undefined;
  const isReport =
    claim.figure.kind !== "percent" && facts.named(claim).some(({ traits }) => traits?.includes("suggested"));
  return isReport ? undefined : unverified(claim, "suggestion");
}

function traced(claim: Claim, fact: Fact): Verdict {
  return { claim, number: fact, figure: figureOf(claim.figure, fact) };
}

function unverified(claim: Claim, given: Figure["given"]): Verdict {
  const figure = { ...figureOf(claim.figure), given };
  const number = { value: figure.value, kind: claim.figure.kind ?? "money", labels: NO_LABELS, traits: claim.traits };
  return { claim, figure, number };
}

/** The flagged figures as they are written, each once. */
export function flaggedIn(figures: readonly Figure[]): string[] {
  return [...new Set(figures.filter(({ problem }) => problem).map(({ text }) => text))];
}

// "3 payments" may be a model's own count of some rows. It is a figure where a tool counted that very thing.
function isCounted(claim: Claim, facts: FactIndex): boolean {
  if (!claim.subject || !claim.period || claim.traits.length > 0 || claim.change !== undefined) return false;
  const isCount = ({ source, kind }: Fact) => kind === "count" && source.path.endsWith("count");
  return facts.named(claim).some((fact) => isCount(fact) && fitIn("period", claim, fact) === YES);
}

function trace(claim: Claim, facts: FactIndex, given: Evidence["given"]): Verdict {
  const { figure } = claim;
  const repeated = given.find((one) => repeats(figure, one));
  const matches = facts
    .matching(figure)
    .filter((fact) => !repeated || confirms(fact, claim, repeated))
    .map((fact) => ({ fact, distance: distanceOf(claim, fact) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_TRIED);
  const misses: { fact: Fact; problem: Problem }[] = [];
  for (const { fact } of matches) {
    const problem = objectionTo(claim, fact, facts);
    if (!problem) return traced(claim, fact);
    misses.push({ fact, problem });
  }
  if (repeated) return unverified(claim, repeated.isRecalled ? "earlier_answer" : "user");
  const [miss] = misses.sort((a, b) => PROBLEMS.indexOf(a.problem) - PROBLEMS.indexOf(b.problem));
  const misused = misses.map(({ fact }) => fact);
  return { claim, misused, figure: { ...figureOf(figure, miss?.fact), problem: miss?.problem ?? "untraced" } };
}

// The user's "$500" is not verified by some other 500 in the results, but only by the one that the words describe.
function confirms(fact: Fact, claim: Claim, given: Written): boolean {
  return given.isRecalled || given.isProse || (isExactly(claim.figure, fact.value) && isDescribed(fact, claim));
}

function isDescribed(fact: Fact, claim: Claim): boolean {
  const hasSubject = fact.labels.categories.length + fact.labels.names.length > 0;
  const isNamed = hasSubject ? claim.subject || claim.account || claim.person : claim.measure && fact.measures;
  return (
    Boolean(isNamed) && RESPECTS.every((one) => one === "traits" || one === "period" || fitIn(one, claim, fact) === YES)
  );
}

// Among numbers that match, the source is the one that fits the words best, and then the closest.
function distanceOf(claim: Claim, fact: Fact): number {
  const gap = Math.abs(Math.abs(fact.value) - (readingAs(claim.figure, fact.value)?.value ?? 0));
  const fit = RESPECTS.reduce((sum, respect) => sum + fitIn(respect, claim, fact), 0);
  const { categories, names } = fact.labels;
  const isNarrower = claim.subject
    ? names.length > 0 && !claim.subject.mentions.some((one) => one.names)
    : categories.length + names.length > 0;
  const isOtherKind = claim.figure.kind !== undefined && claim.figure.kind !== fact.kind;
  return gap / (1 + gap) + Number(isNarrower) / 2 + Number(isOtherKind) * 20 - fit;
}

function repeats(figure: Written, given: Written): boolean {
  if (figure.kind && given.kind && figure.kind !== given.kind) return false;
  return given.readings.some(({ value }) => readingAs(figure, value));
}

function figureOf(written: Written, fact?: Operand): Figure {
  const { text, start, end, sign = 1, readings } = written;
  const reading = (fact && readingAs(written, fact.value)) ?? readings[0];
  const figure = { text, start, end, value: sign * (reading?.value ?? 0) };
  return fact ? { ...figure, source: fact.source ?? null, about: fact.labels } : { ...figure, source: null };
}
