import { groupBy, sumBy } from "../collections/group.ts";
import type { Claim } from "./claims.ts";
import { type Fact, fieldOf, type Quantity, type Trait } from "./facts.ts";
import { fitIn, fitOf, NO, YES } from "./fit.ts";
import { readingAs } from "./matching.ts";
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

const IN_A_YEAR: Partial<Record<Trait, number>> = { daily: 365, weekly: 52, monthly: 12, yearly: 1 };
const OFFSETS = new Set(["income spending", "budget spending", "balance owed"]);
const MOST_OPERANDS = 60;

/** The calculation that gives a figure, from the figures `before` and `after` it, or from numbers that its words name. */
export function workingOf(claim: Claim, before: Shown[], after: Shown[], facts: readonly Fact[]): Working | undefined {
  const { figure, passage } = claim;
  const kind = figure.kind === "count" ? "count" : "money";
  const isUsable = (one: Operand) => one.kind === kind && one.value !== 0 && unitProblem(claim, one) !== "wrong_currency";
  const usable = (shown: Shown[]) => shown.filter(({ number }) => isUsable(number));
  const [earlier, later] = [usable(before), usable(after)];
  const inLine = [...earlier, ...later].filter((one) => one.claim.passage.line === passage.line).slice(-8);
  const close = passage.column ? inLine : [...earlier.slice(-3), ...inLine];
  const near = [...new Set(close.map(({ number }) => number))];
  const named = facts.filter((fact) => isUsable(fact) && fact.role !== "change" && isNamed(claim, fact));

  const sums = [...runsOf(claim, earlier, later), ...setsOf(claim, named)].flatMap((set) => totalsOf(claim, set));
  const totals = claim.subject ? [] : facts.filter((fact) => isUsable(fact) && fact.source.path.startsWith("totals"));
  const pairs = pairsOf(claim, near, [...totals, ...named].slice(-MOST_OPERANDS));
  const workings =
    figure.kind === "percent"
      ? [...percentChanges(claim, pairs), ...shares(claim, near, named, sums, facts), ...percentSums(claim, before)]
      : [...sums, ...differences(claim, pairs), ...conversions(claim, near, named)];
  const isOneCurrency = ({ operands }: Working) => new Set(operands.flatMap(({ currency }) => currency ?? [])).size < 2;
  return workings.find((one) => readingAs(figure, one.value) && isOneCurrency(one));
}

const size = ({ value }: Operand) => Math.abs(value);
const subjectOf = ({ labels }: Operand) => `${labels.categories} ${labels.names}`;
const startOf = ({ labels }: Operand) => labels.periods[0]?.from ?? "";
const kindOf = (one: Operand) => (one.source ? fieldOf(one as Fact) : "");
const parentOf = ({ source }: Operand) => source?.path.replace(/\w+$/, "");
const fits = (claim: Claim, one: Operand, ...respects: Parameters<typeof fitIn>[0][]) =>
  respects.every((respect) => fitIn(respect, claim, one) !== NO);

// Whether the words name all that a number is about, its period aside.
function isNamed(claim: Claim, fact: Fact): boolean {
  const said = [claim.subject, claim.account, claim.person].flatMap((one) => one?.mentions ?? []);
  if (said.length === 0) return fact.labels.categories.length + fact.labels.names.length === 0;
  return said.some((one) => fitOf(one, fact) === YES) && fits(claim, fact, "subject", "account", "person");
}

// The figures that stand next to it in a row, a column or a list.
function runsOf(claim: Claim, earlier: Shown[], later: Shown[]): Operand[][] {
  const { figure, passage, isWhole, traits } = claim;
  const hasCents = figure.readings.some(({ step }) => step < 0.1);
  if (!isWhole && !hasCents && !traits.includes("average")) return [];
  return [earlier.toReversed(), later].flatMap((side) => {
    const column = side.filter((one) => one.claim.passage.column === passage.column);
    const fields = groupBy(side, ({ number }) => kindOf(number)).values();
    return [side, column, ...fields].flatMap((line) => line.map((_, at) => line.slice(0, at + 1)).slice(1))
      // A rounded total takes in a whole list, and no chance part of one.
      .filter((run) => hasCents || run.at(-1)?.claim.passage.leads[0]?.start !== column[column.indexOf(run.at(-1) as Shown) + 1]?.claim.passage.leads[0]?.start || run.at(-1)?.claim.passage.leads.length === 0)
      .map((run) => run.map(({ number }) => number));
  });
}

// One number for each subject that is named, or for each month.
function setsOf(claim: Claim, named: Fact[]): Operand[][] {
  const inPeriod = named.filter((fact) => fits(claim, fact, "period"));
  const distinct = (set: Fact[]) => [...new Map(set.map((one) => [subjectOf(one) + startOf(one), one])).values()];
  const byField = (keyOf: (fact: Fact) => string) => [...groupBy(inPeriod, keyOf).values()].map(distinct);
  const leaf = ({ source }: Fact) => source.call + source.path.split(".").at(-1);
  return [...byField((fact) => leaf(fact) + startOf(fact)), ...byField(fieldOf)].filter((set) => set.length > 1);
}

function totalsOf(claim: Claim, operands: Operand[]): Working[] {
  const labels = (sort: "subject" | "period") =>
    claim[sort]?.from === "own" ? claim[sort].mentions.filter(({ isAside, isLoose }) => !isAside && !isLoose) : [];
  const isCovered = [...labels("subject"), ...labels("period")].every((label) => operands.some((one) => fitOf(label, one) !== NO));
  const respects = (["subject", "period"] as const).filter((sort) => claim[sort] && claim[sort].from !== "far");
  const [first] = operands;
  const isAlike = (one: Operand) => !one.measures || !first?.measures || one.measures[0] === first.measures[0];
  if (!isCovered || !operands.every((one) => isAlike(one) && fits(claim, one, ...respects, "measure"))) return [];
  const sum = sumBy(operands, (one) => (one.role === "level" ? one.value : size(one)));
  const average = { operation: "average", operands, value: sum / operands.length };
  if (claim.traits.includes("average")) return [average];
  return [{ operation: "sum", operands, value: sum }, ...(claim.traits.includes("monthly") && new Set(operands.map(startOf)).size > 1 ? [average] : [])];
}

// Two numbers that can be set against each other, the one that the sentence is about first.
function pairsOf(claim: Claim, near: Operand[], named: Fact[]): [Operand, Operand][] {
  const periods = [...claim.around, ...(claim.period?.mentions ?? [])].filter(({ months }) => months?.length);
  const subjects = claim.around.filter(({ about }) => /subject|account|person/.test(about));
  const isMentioned = (one: Operand) => subjects.some((label) => fitOf(label, one) === YES);
  const inPeriod = (one: Operand) => periods.length === 0 || periods.some((label) => fitOf(label, one) !== NO);
  const isFocus = (one: Operand) => claim.period?.mentions.some((label) => !label.isAside && fitOf(label, one) === YES);
  const compared = periods.filter(({ isAside }) => isAside);

  const isPair = (a: Operand, b: Operand) => {
    if (a === b || !fits(claim, a, "subject")) return false;
    const isShown = near.includes(a) && near.includes(b);
    if (startOf(a) && startOf(b) && startOf(a) !== startOf(b)) {
      const isOrdered = isFocus(a) !== isFocus(b) ? isFocus(a) : startOf(a) > startOf(b);
      const isCompared = compared.length === 0 || compared.some((label) => fitOf(label, b) === YES || fitOf(label, a) === YES);
      const isMeasured = !claim.measure?.isOwn || !a.measures || a.measures.some((one) => claim.measure?.measures.includes(one));
      const isAlike = subjectOf(a) === subjectOf(b) && (kindOf(a) === kindOf(b) || (isShown && a.measures?.[0] === b.measures?.[0]));
      return Boolean(isOrdered) && isAlike && isCompared && isMeasured && (isShown || inPeriod(a));
    }
    if (isShown || (!a.source && near.includes(a) && inPeriod(b)) || (!b.source && near.includes(b) && inPeriod(a))) return true;
    if (OFFSETS.has(`${a.measures?.[0]} ${b.measures?.[0]}`)) return subjectOf(a) === subjectOf(b) && fits(claim, a, "period") && startOf(a) === startOf(b) && a.source?.call === b.source?.call && parentOf(a) === parentOf(b);
    return (kindOf(a) === kindOf(b) && isMentioned(a) && isMentioned(b) && inPeriod(a));
  };
  const all = [...new Set([...near, ...named])];
  return all.flatMap((a) => all.filter((b) => isPair(a, b)).map((b): [Operand, Operand] => [a, b]));
}

function goesAsSaid({ figure, change }: Claim, [a, b]: [Operand, Operand]): boolean {
  const said = figure.sign ?? change;
  return !said || said === Math.sign(size(a) - size(b));
}

function differences(claim: Claim, pairs: [Operand, Operand][]): Working[] {
  const { change, figure, measure, around } = claim;
  const isRest = measure?.isOwn && measure.measures.some((one) => one === "left" || one === "net");
  const isChange = change !== undefined || figure.sign || around.some(({ direction }) => direction === 0);
  // With no word for it, only the cents show that it is no chance.
  const isUnnamed = !measure?.isOwn && !claim.isPlain && figure.readings.some(({ step }) => step < 0.1);
  if (!isRest && !isChange && !isUnnamed) return [];
  return pairs
    .filter((pair) => goesAsSaid(claim, pair) && (isChange || !pair.some(({ measures }) => measures?.[0] === "left" || measures?.[0] === "net") || pair.some(({ source }) => !source)))
    .map(([a, b]) => ({ operation: "difference", operands: [a, b], value: size(a) - size(b) }));
}

function percentChanges(claim: Claim, pairs: [Operand, Operand][]): Working[] {
  const isChange = claim.figure.sign || claim.measure?.sign || claim.around.some(({ about }) => about === "direction");
  return pairs
    .filter((pair) => isChange && goesAsSaid(claim, pair))
    .map(([a, b]) => ({ operation: "percent_change", operands: [b, a], value: (size(a) / size(b) - 1) * 100 }));
}

// A part of a figure beside it, or of the income, spending or budget that the sentence names.
function shares(claim: Claim, near: Operand[], named: Fact[], sums: Working[], facts: readonly Fact[]): Working[] {
  if (claim.change !== undefined) return [];
  const spoken = claim.measure?.isOwn ? claim.measure.measures : [];
  const isPart = (one: Operand) => fits(claim, one, "subject", "period") && (!claim.subject || one.measures?.[0] !== "left" || spoken.includes("left"));
  const ofSubject = claim.subject ? named.filter(({ measures, traits }) => measures?.[0] === "spending" && !traits?.includes("average")) : [];
  const together = claim.isWhole || (claim.subject?.mentions.length ?? 0) > 1 ? sums.map(resultOf) : [];
  const parts = [...near, ...ofSubject.slice(-MOST_OPERANDS), ...together].filter(isPart);
  const isSpoken = ({ measures }: Operand) => spoken.length === 0 || !measures || measures.some((one) => spoken.includes(one));
  const totals = facts.filter((one) => one.kind === "money" && subjectOf(one) === " " && isSpoken(one) && (one.role === "overall" || (spoken.length > 0 && /(income|^total)$/.test(one.source.path))));
  return parts.flatMap((part) =>
    [...near, ...totals.slice(-MOST_OPERANDS)]
      .filter((whole) => whole !== part && (size(whole) > size(part) || whole.measures?.[0] === "budget"))
      .filter((whole) => (!startOf(whole) || !startOf(part) || startOf(whole) === startOf(part)) && (isSpoken(whole) || isSpoken(part) && whole.measures?.[0] !== "spending"))
      .map((whole) => ({ operation: "percent_of", operands: [part, whole], value: (size(part) / size(whole)) * 100 })),
  );
}

function percentSums(claim: Claim, before: Shown[]): Working[] {
  const percents = before.filter(({ number }) => number.kind === "percent");
  return claim.isWhole ? runsOf(claim, percents, []).flatMap((run) => totalsOf(claim, run)) : [];
}

// A month's amount as a year's and the like.
function conversions(claim: Claim, near: Operand[], named: Fact[]): Working[] {
  const to = claim.traits.map((trait) => IN_A_YEAR[trait]).find(Boolean);
  const isMeant = (one: Operand) => fits(claim, one, "subject") && (!one.source || one.measures?.[0] !== "income" || fits(claim, one, "measure"));
  const amounts = [...near.slice(-2), ...(claim.subject ? named.filter((one) => fits(claim, one, "period", "measure")) : [])];
  return amounts.filter(isMeant).flatMap((one) => {
    const from = one.traits?.map((trait) => IN_A_YEAR[trait]).find(Boolean);
    return to && from && from !== to ? { operation: "per_period", operands: [one], value: (size(one) * from) / to } : [];
  });
}

/** A calculation's result as a number to reckon on with. */
export function resultOf({ operation, operands, value }: Working): Operand {
  const all = <Item>(pick: (one: Operand) => Item[]) => [...new Map(operands.flatMap(pick).map((item) => [JSON.stringify(item), item])).values()];
  const [first] = operands;
  return {
    value,
    kind: operation.startsWith("percent") ? "percent" : (first?.kind ?? "money"),
    currency: first?.currency,
    measures: operation === "difference" ? undefined : first?.measures,
    traits: operation === "per_period" ? [] : first?.traits,
    labels: {
      categories: all(({ labels }) => labels.categories),
      names: all(({ labels }) => labels.names),
      periods: all(({ labels }) => labels.periods),
    },
  };
}
