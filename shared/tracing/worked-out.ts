import { groupBy, sumBy } from "../collections/group.ts";
import type { Claim } from "./claims.ts";
import type { FactIndex } from "./fact-index.ts";
import { type Fact, fieldOf, type Quantity, subjectOf, type Trait } from "./facts.ts";
import { fitIn, fitOf, NO, type Respect, YES } from "./fit.ts";
import { readingAs } from "./matching.ts";
import type { Mention } from "./mentions.ts";
import { unitProblem } from "./objections.ts";

// A model's own arithmetic is right if it is the sum that its words describe. Only such sums are tried: among all
// sums of all numbers, some would match any figure.

/** A number to reckon with: a tool's, the user's, or one that was worked out before. */
export type Operand = Quantity & Partial<Pick<Fact, "source">>;

/** A figure of the answer that has passed the check. */
export interface Shown {
  claim: Claim;
  number: Operand;
}

/** A calculation and its result. */
export interface Working {
  operation: string;
  operands: Operand[];
  value: number;
}

/** The figures around one that has not passed, and whether it is a tool's number under a wrong label. */
export interface Surroundings {
  before: Shown[];
  after: Shown[];
  isMisused: boolean;
}

interface Task {
  claim: Claim;
  /** The figures beside it, the numbers that its words name, and the household's totals. */
  near: Operand[];
  named: Fact[];
  totals: Fact[];
  /** It is written to the cent and is no tool's number, so that a match is no chance even without a word for it. */
  isTelling: boolean;
}

const IN_A_YEAR: Partial<Record<Trait, number>> = { daily: 365, weekly: 52, monthly: 12, yearly: 1 };
// What is left is the first less the second.
const OFFSETS = new Set(["income spending", "budget spending", "balance owed"]);
const MOST_OPERANDS = 60;

const size = ({ value }: Operand) => Math.abs(value);
const startOf = ({ labels }: Operand) => labels.periods[0]?.from ?? "";
const measureOf = ({ measures }: Operand) => measures?.[0];
const kindOf = (one: Operand) => (one.source ? fieldOf(one as Fact) : "");
const parentOf = ({ source }: Operand) => source && source.call + source.path.replace(/\w+$/, "");
const isAmong = (labels: Mention[], one: Operand) => labels.some((label) => fitOf(label, one) === YES);
const fits = (claim: Claim, one: Operand, ...respects: Respect[]) =>
  respects.every((respect) => fitIn(respect, claim, one) !== NO);

/** The calculation that gives a figure, from the figures around it or from numbers that its words name. */
export function workingOf(
  claim: Claim,
  { before, after, isMisused }: Surroundings,
  facts: FactIndex,
): Working | undefined {
  const { figure, passage } = claim;
  const kind = figure.kind === "count" ? "count" : "money";
  const isUsable = (one: Operand) =>
    one.kind === kind && one.value !== 0 && one.role !== "change" && unitProblem(claim, one) !== "wrong_currency";
  const [earlier = [], later = []] = [before, after].map((side) => side.filter(({ number }) => isUsable(number)));
  const inLine = [...earlier.slice(-5), ...later.slice(0, 3)].filter((one) => one.claim.passage.line === passage.line);
  const inColumn = earlier.slice(-12).filter((one) => one.claim.passage.column === passage.column);
  const task = {
    claim,
    near: [...new Set([...inColumn.slice(passage.column ? -2 : -3), ...inLine].map(({ number }) => number))],
    named: facts.named(claim).filter(isUsable),
    totals: facts.overall.filter(isUsable),
    isTelling: !isMisused && figure.readings.some(({ step }) => step < 0.1),
  };

  const sets = [...runsOf(task, earlier, later), ...setsOf(task)];
  const percents = before.filter(({ number }) => number.kind === "percent");
  const workings =
    figure.kind === "percent"
      ? [...percentChanges(task), ...shares(task, sets), ...totalsOf(claim, runsOf(task, percents, []))]
      : [...totalsOf(claim, sets), ...differences(task), ...conversions(task)];
  const isOneCurrency = ({ operands }: Working) => new Set(operands.flatMap(({ currency }) => currency ?? [])).size < 2;
  return workings.find((one) => readingAs(figure, one.value) && isOneCurrency(one));
}

// The figures that stand next to it in a row, a column or a list.
function runsOf({ claim, isTelling }: Task, earlier: Shown[], later: Shown[]): Operand[][] {
  if (!claim.isWhole && !isTelling && !claim.traits.includes("average")) return [];
  const listOf = (one?: Shown) => one?.claim.passage.leads[0]?.start;
  return [earlier.toReversed(), later].flatMap((side) => {
    const column = side.filter((one) => one.claim.passage.column === claim.passage.column);
    const fields = groupBy(side, ({ number }) => kindOf(number)).values();
    return [column, side, ...fields].flatMap((line) =>
      line.flatMap((last, at) => {
        // A rounded total takes in a whole list, and no chance part of one.
        const isEnd = isTelling || listOf(last) === undefined || listOf(last) !== listOf(line[at + 1]);
        return at > 0 && isEnd ? [line.slice(0, at + 1).map(({ number }) => number)] : [];
      }),
    );
  });
}

// One number for each subject that is named, or for each month.
function setsOf({ claim, named }: Task): Operand[][] {
  const inPeriod = named.filter((fact) => fits(claim, fact, "period"));
  const distinct = (set: Fact[]) => [...new Map(set.map((one) => [subjectOf(one) + startOf(one), one])).values()];
  const by = (keyOf: (fact: Fact) => string) => [...groupBy(inPeriod, keyOf).values()].map(distinct);
  const leaf = ({ source }: Fact) => source.call + source.path.split(".").at(-1);
  return [...by((fact) => leaf(fact) + startOf(fact)), ...by(fieldOf)].filter((set) => set.length > 1);
}

function totalsOf(claim: Claim, sets: Operand[][]): Working[] {
  const isSaving = claim.subject && claim.measure?.measures.includes("saved");
  return sets.flatMap((operands) => {
    const sum = sumOf(operands);
    const average = { operation: "average", operands, value: sum.value / operands.length };
    const isPerMonth = claim.traits.includes("monthly") && new Set(operands.map(startOf)).size > 1;
    const workings = claim.traits.includes("average") ? [average] : [sum, ...(isPerMonth ? [average] : [])];
    return workings.filter(
      ({ value }) =>
        readingAs(claim.figure, value) &&
        addsUp(claim, operands) &&
        // What is given up saves what it costs.
        operands.every((one) => fits(claim, one, "measure") || (isSaving && measureOf(one) === "spending")),
    );
  });
}

function sumOf(operands: Operand[]): Working {
  return {
    operation: "sum",
    operands,
    value: sumBy(operands, (one) => (one.role === "level" ? one.value : size(one))),
  };
}

// The parts are of one measure, all that the words name is among them, and nothing else.
function addsUp(claim: Claim, operands: Operand[]): boolean {
  if (new Set(operands.flatMap((one) => measureOf(one) ?? [])).size > 1) return false;
  return (["subject", "period"] as const).every((respect) => {
    const said = claim[respect];
    if (!said || said.from === "far") return true;
    const labels = said.from === "own" ? said.mentions.filter(({ isAside, isLoose }) => !isAside && !isLoose) : [];
    return (
      operands.every((one) => fits(claim, one, respect)) &&
      labels.every((label) => operands.some((one) => fitOf(label, one) !== NO))
    );
  });
}

// The pairs that give the figure and can be set against each other, the one that the sentence is about first.
function pairsOf(task: Task, outcome: (a: Operand, b: Operand) => number): [Operand, Operand][] {
  const { claim, near, named, totals } = task;
  const all = [
    ...new Set([
      ...near,
      ...named.slice(-MOST_OPERANDS),
      ...(claim.subject?.from === "own" ? [] : totals.slice(-MOST_OPERANDS)),
    ]),
  ];
  const said = claim.figure.sign ?? claim.change;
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

// One thing in two periods.
function isOverTime({ claim, near }: Task, a: Operand, b: Operand): boolean {
  const isShown = near.includes(a) && near.includes(b);
  const focus = claim.period?.mentions.filter(({ isAside }) => !isAside) ?? [];
  const compared = periodsAround(claim).filter(({ isAside }) => isAside);
  const isOrdered = isAmong(focus, a) === isAmong(focus, b) ? startOf(a) > startOf(b) : isAmong(focus, a);
  const isAlike =
    subjectOf(a) === subjectOf(b) && (kindOf(a) === kindOf(b) || (isShown && measureOf(a) === measureOf(b)));
  const isMeasured =
    !claim.measure?.isOwn || !a.measures || a.measures.some((one) => claim.measure?.measures.includes(one));
  const isCompared = compared.length === 0 || isAmong(compared, a) || isAmong(compared, b);
  return isOrdered && isAlike && isMeasured && isCompared && (isShown || isInPeriod(claim, a));
}

// Two things in one period.
function isSideBySide({ claim, near, isTelling }: Task, a: Operand, b: Operand): boolean {
  if (OFFSETS.has(`${measureOf(b)} ${measureOf(a)}`) && claim.change === undefined) return false;
  const isOffset = OFFSETS.has(`${measureOf(a)} ${measureOf(b)}`);
  const sign = claim.measure?.sign;
  if (isOffset && sign && sign !== Math.sign(size(a) - size(b))) return false;
  const shown = [a, b].filter((one) => near.includes(one));
  if (shown.length === 2) return true;
  if (!isInPeriod(claim, a) || !isInPeriod(claim, b)) return false;
  if (shown.some(({ source }) => !source || isTelling)) return true;
  if (isOffset) return parentOf(a) === parentOf(b) && fits(claim, a, "period");
  const subjects = claim.around.filter(({ about }) => /subject|account|person/.test(about));
  return kindOf(a) === kindOf(b) && isAmong(subjects, a) && isAmong(subjects, b);
}

function differences(task: Task): Working[] {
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

function percentChanges(task: Task): Working[] {
  const { figure, measure, around } = task.claim;
  if (!figure.sign && !measure?.sign && !around.some(({ about }) => about === "direction")) return [];
  const outcome = (a: Operand, b: Operand) => (size(a) / size(b) - 1) * 100;
  return pairsOf(task, outcome).map(([a, b]) => ({
    operation: "percent_change",
    operands: [b, a],
    value: outcome(a, b),
  }));
}

// A part of a figure beside it, or of the income or spending that the sentence names.
function shares({ claim, near, named, totals }: Task, sets: Operand[][]): Working[] {
  if (claim.change !== undefined) return [];
  const spoken = claim.measure?.isOwn ? claim.measure.measures : [];
  const isSpoken = ({ measures }: Operand) =>
    spoken.length === 0 || !measures || measures.some((one) => spoken.includes(one));
  const isSeveral = claim.isWhole || (claim.subject?.mentions.filter(({ isAside }) => !isAside).length ?? 0) > 1;
  const parts = [
    ...near,
    ...(claim.subject ? named.filter((one) => measureOf(one) === "spending" && !one.traits?.includes("average")) : []),
    ...(isSeveral ? sets.filter((set) => addsUp(claim, set)).map((set) => resultOf(sumOf(set))) : []),
  ].filter((one) => fits(claim, one, "subject", "period"));
  const wholes = totals.filter(
    (one) =>
      isSpoken(one) && (one.role === "overall" || (spoken.length > 0 && /(income|^total)$/.test(one.source.path))),
  );
  const isPartOf = (part: Operand, whole: Operand) =>
    (size(whole) > size(part) || measureOf(whole) === "budget") &&
    (!startOf(whole) || !startOf(part) || startOf(whole) === startOf(part)) &&
    (isSpoken(whole) || (isSpoken(part) && measureOf(whole) !== "spending"));
  return parts.slice(-MOST_OPERANDS).flatMap((part) =>
    [...near, ...wholes.slice(-MOST_OPERANDS)]
      .filter((whole) => whole !== part && isPartOf(part, whole))
      .map((whole) => ({
        operation: "percent_of",
        operands: [part, whole],
        value: (size(part) / size(whole)) * 100,
      })),
  );
}

// A month's amount as a year's, and the like.
function conversions({ claim, near, named }: Task): Working[] {
  const timesAYear = (traits: Trait[] = []) => traits.map((trait) => IN_A_YEAR[trait]).find(Boolean);
  const to = timesAYear(claim.traits);
  if (!to) return [];
  const amounts = [
    ...near.slice(-2),
    ...(claim.subject ? named.filter((one) => fits(claim, one, "period", "measure")) : []),
  ];
  return amounts.flatMap((one): Working | [] => {
    const from = timesAYear(one.traits);
    if (!from || from === to || !fits(claim, one, "subject")) return [];
    const factor: Operand = {
      value: Number((Math.max(from, to) / Math.min(from, to)).toFixed(2)),
      kind: "count",
      labels: one.labels,
    };
    return { operation: from > to ? "product" : "ratio", operands: [one, factor], value: (size(one) * from) / to };
  });
}

/** A calculation's result as a number to reckon on with. */
export function resultOf({ operation, operands, value }: Working): Operand {
  const all = <Item>(pick: (one: Operand) => Item[]) => [
    ...new Map(operands.flatMap(pick).map((item) => [JSON.stringify(item), item])).values(),
  ];
  const [first] = operands;
  return {
    value,
    kind: operation.startsWith("percent") ? "percent" : (first?.kind ?? "money"),
    currency: first?.currency,
    measures: operation === "difference" ? undefined : first?.measures,
    traits: /product|ratio/.test(operation) ? [] : first?.traits,
    labels: {
      categories: all(({ labels }) => labels.categories),
      names: all(({ labels }) => labels.names),
      periods: all(({ labels }) => labels.periods),
    },
  };
}
