import type { Claim } from "../claims.ts";
import type { FactIndex } from "../fact-index.ts";
import { type Fact, subjectOf } from "../facts.ts";
import { fitOf, NO } from "../fit.ts";
import { readingAs } from "../matching.ts";
import type { Mention } from "../mentions.ts";
import {
  fits,
  isAmong,
  kindOf,
  MOST_OPERANDS,
  measureOf,
  type Operand,
  parentOf,
  size,
  startOf,
  type Task,
  type Working,
} from "./task.ts";

// Pairs of measures whose difference means something: the first less the second is what is left.
const OFFSETS = new Set(["income spending", "budget spending", "balance owed"]);

// The pairs that give the figure and can be set against each other, the one that the sentence is about first.
function pairsOf(task: Task, outcome: (a: Operand, b: Operand) => number): [Operand, Operand][] {
  const { claim, near, named, totals } = task;
  const overall = claim.subject?.from === "own" ? [] : totals.slice(-MOST_OPERANDS);
  const all = [...new Set([...near, ...named.slice(-MOST_OPERANDS), ...overall])];
  const said = claim.side ? undefined : (claim.figure.sign ?? claim.change);
  const isPair = (a: Operand, b: Operand) => {
    if (a === b || !readingAs(claim.figure, outcome(a, b)) || !fits(claim, a, "subject")) return false;
    if (said && said !== Math.sign(size(a) - size(b))) return false;
    return startOf(a) && startOf(b) && startOf(a) !== startOf(b) ? isOverTime(task, a, b) : isSideBySide(task, a, b);
  };
  return all.flatMap((a) => all.filter((b) => isPair(a, b)).map((b): [Operand, Operand] => [a, b]));
}

function periodsAround({ around, period }: Claim): Mention[] {
  return [...around, ...(period?.mentions ?? [])].filter(({ months }) => months?.length);
}

function isInPeriod(claim: Claim, one: Operand): boolean {
  const periods = periodsAround(claim);
  return periods.length === 0 || periods.some((label) => fitOf(label, one) !== NO);
}

// Whether two numbers are the same thing in two periods that the sentence compares.
function isOverTime({ claim, near }: Task, a: Operand, b: Operand): boolean {
  const isUsual = b.traits?.includes("average") && claim.around.some(({ trait }) => trait === "average");
  if (isUsual && near.includes(a)) return subjectOf(a) === subjectOf(b) && measureOf(a) === measureOf(b);
  const isShown = near.includes(a) && near.includes(b);
  const focus = claim.period?.mentions.filter(({ isAside }) => !isAside) ?? [];
  const compared = periodsAround(claim).filter(({ isAside }) => isAside);
  const isOrdered = isAmong(focus, a) === isAmong(focus, b) ? startOf(a) > startOf(b) : isAmong(focus, a);
  const isAlike =
    subjectOf(a) === subjectOf(b) && (kindOf(a) === kindOf(b) || (isShown && measureOf(a) === measureOf(b)));
  const isMeasured =
    !claim.measure?.isOwn || !a.measures || a.measures.some((one) => claim.measure?.measures.includes(one));
  const isCompared = compared.length === 0 || isAmong(compared, a) || isAmong(compared, b);
  // Under "vs. May", the figure beside it is the other side.
  const isPlaced = isShown || isInPeriod(claim, a) || (near.includes(a) && isAmong(compared, b));
  return isOrdered && isAlike && isMeasured && isCompared && isPlaced;
}

// Whether two numbers are two things of one period that the sentence sets against each other.
function isSideBySide({ claim, near, isTelling }: Task, a: Operand, b: Operand): boolean {
  if (OFFSETS.has(`${measureOf(b)} ${measureOf(a)}`) && claim.change === undefined) {
    // "10% over" is what was spent against its own budget.
    const sign = claim.figure.kind === "percent" ? claim.measure?.sign : undefined;
    return sign === Math.sign(size(b) - size(a)) && parentOf(a) === parentOf(b);
  }
  const isOffset = OFFSETS.has(`${measureOf(a)} ${measureOf(b)}`);
  const sign = claim.side?.sign ?? claim.measure?.sign;
  if (isOffset && sign && sign !== Math.sign(size(a) - size(b))) return false;
  const shown = [a, b].filter((one) => near.includes(one));
  if (shown.length === 2) return true;
  if (!isInPeriod(claim, a) || !isInPeriod(claim, b)) return false;
  if (shown.some(({ source }) => !source || isTelling)) return true;
  const accounts = claim.around.filter(({ about }) => about === "account");
  if (isOffset && measureOf(a) === "balance" && accounts.length > 1) return isAmong(accounts, a);
  if (isOffset) return parentOf(a) === parentOf(b) && fits(claim, a, "period");
  const subjects = claim.around.filter(({ about }) => /subject|account|person/.test(about));
  return kindOf(a) === kindOf(b) && isAmong(subjects, a) && isAmong(subjects, b);
}

/** The differences that give the figure. */
export function differences(task: Task): Working[] {
  const { change, figure, measure, around } = task.claim;
  const isRest = measure?.isOwn && measure.measures.some((one) => one === "left" || one === "net");
  const isChange = change !== undefined || figure.sign || around.some(({ direction }) => direction === 0);
  if (!isRest && !isChange && !task.isTelling) return [];
  const outcome = (a: Operand, b: Operand) => size(a) - size(b);
  // The budget less what is left is what was spent, and no rest.
  const isOfRest = (pair: Operand[]) =>
    pair.every(({ source }) => source) && pair.some((one) => /left|net/.test(measureOf(one) ?? ""));
  return pairsOf(task, outcome)
    .filter((pair) => isChange || !isOfRest(pair))
    .map(([a, b]) => ({ operation: "difference", operands: [a, b], value: outcome(a, b) }));
}

/** "Without rent you spent 10": a total less what the sentence leaves out. */
export function remainders({ claim, named, totals }: Task, facts: FactIndex): Working[] {
  if (claim.excluded.length === 0) return [];
  const isSpent = (one: Fact) => one.kind === "money" && measureOf(one) === "spending" && fits(claim, one, "period");
  const parts = facts.all.filter((one) => isSpent(one) && isAmong(claim.excluded, one));
  return [...named, ...totals]
    .filter(isSpent)
    .flatMap((whole) =>
      parts
        .filter((part) => startOf(part) === startOf(whole) && size(part) < size(whole))
        .map((part) => ({ operation: "difference", operands: [whole, part], value: size(whole) - size(part) })),
    );
}

/** The changes in percent that give the figure. */
export function percentChanges(task: Task): Working[] {
  const { figure, measure, around } = task.claim;
  if (!figure.sign && !measure?.sign && !around.some(({ about }) => about === "direction")) return [];
  const outcome = (a: Operand, b: Operand) => (size(a) / size(b) - 1) * 100;
  return pairsOf(task, outcome).map(([a, b]) => ({
    operation: "percent_change",
    operands: [b, a],
    value: outcome(a, b),
  }));
}
