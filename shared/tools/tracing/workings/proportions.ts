import type { FactIndex } from "../fact-index.ts";
import { type Fact, NO_LABELS, type Trait } from "../facts.ts";
import { addsUp, sumOf } from "./sums.ts";
import {
  fits,
  MOST_OPERANDS,
  measureOf,
  type Operand,
  parentOf,
  resultOf,
  type Shown,
  size,
  startOf,
  type Task,
  type Working,
} from "./task.ts";

const IN_A_YEAR: Partial<Record<Trait, number>> = { daily: 365, weekly: 52, monthly: 12, yearly: 1 };

/**
 * The percentages that a figure may be: one amount as a share of another near it, or of the income or spending that the
 * sentence names.
 */
export function shares({ claim, near, named, totals }: Task, sets: Operand[][]): Working[] {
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

/** The amounts that a figure may be in another length of time, such as a month's amount times twelve. */
export function conversions({ claim, near, named }: Task): Working[] {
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
    const times = Number((Math.max(from, to) / Math.min(from, to)).toFixed(2));
    const factor: Operand = { value: times, kind: "count", labels: one.labels };
    return { operation: from > to ? "product" : "ratio", operands: [one, factor], value: (size(one) * from) / to };
  });
}

/** The multiples and fractions of a nearby figure: "six months of that", "half of it", "10 a visit". */
export function multiples({ claim, near }: Task, facts: FactIndex): Working[] {
  const isCountOf = (one: Operand) => (other: Fact) =>
    other.source.path.endsWith("count") && parentOf(other) === parentOf(one);
  return near.flatMap((one): Working[] => {
    const factors = claim.factors.filter(
      (factor) => fits(claim, one, "subject") && (factor < 1 || one.traits?.includes("monthly")),
    );
    const counts = claim.traits.includes("each") ? facts.all.filter(isCountOf(one)) : [];
    return [
      ...factors.map((value) => ({
        operation: "product",
        operands: [one, { value, kind: "count" as const, labels: one.labels }],
        value: size(one) * value,
      })),
      ...counts.map((count) => ({ operation: "ratio", operands: [one, count], value: size(one) / count.value })),
    ];
  });
}

/** What a suggested or the user's figure would come to: "10% off would save 20", "aim for 180 and keep 20". */
export function supposed({ claim, near, named }: Task, before: Shown[]): Working[] {
  const suppositions = before
    .slice(-3)
    .filter(
      (one) => one.claim.passage.line === claim.passage.line && one.number.labels === NO_LABELS && !one.number.source,
    )
    .map(({ number }) => number);
  const amounts = [...near, ...(claim.subject ? named.filter((one) => fits(claim, one, "period")) : [])];
  return suppositions.flatMap((put) =>
    amounts.slice(0, MOST_OPERANDS).flatMap((one): Working[] => {
      if (put.kind !== "percent")
        return [{ operation: "difference", operands: [one, put], value: size(one) - size(put) }];
      return [put, { ...put, value: 100 - size(put) }].map((share) => ({
        operation: "product",
        operands: [one, share],
        value: (size(one) * size(share)) / 100,
      }));
    }),
  );
}
