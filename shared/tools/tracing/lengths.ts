import { addMonths } from "../../base/dates/dates.ts";
import type { Claim } from "./claims.ts";
import type { FactIndex } from "./fact-index.ts";
import { type Fact, type Months, subjectOf } from "./facts.ts";
import { fitIn, NO } from "./fit.ts";

// The rules on length of time: one month's total is not a year's, even if no tool gave the year's.

const isOneMonth = ({ from, to }: Months) => from === to;
// Thirty days or a pay cycle touch two months, and go by the name of either.
const isLong = ({ from, to }: Months) => addMonths(from, 2) <= to;

function isTotalOver(
  test: (months: Months) => boolean,
  { kind, role, source, labels, measures, traits }: Fact,
): boolean {
  const isFlow = !measures || /^(spending|income|net|saved)$/.test(measures[0] ?? "");
  const isSum = /(\btotal|\bspending|\bincome|\bspent|\bnet|\bsaved|money_(in|out))$/.test(source.path);
  const isOver = labels.periods.length > 0 && labels.periods.every(test);
  return kind === "money" && role !== "change" && isFlow && isSum && isOver && !traits?.includes("average");
}

/** Whether a figure's words pick one month or payment out of a longer time: "peaked at", "a month". */
export function isOneOfMany({ traits, days, isListed }: Claim): boolean {
  return (
    isListed ||
    days.length > 0 ||
    traits.some((one) => /highest|lowest|end|after|before|now|single|payment|monthly|average/.test(one))
  );
}

/** Whether many months' total is given as one month's, or one month's as that of many. */
export function isOtherLength(claim: Claim, fact: Fact, facts: FactIndex): boolean {
  const { period, isPlain, isWhole, measure, around } = claim;
  if (!period || period.from === "far" || (period.from === "lead" && !isPlain)) return false;
  if (period.mentions.some(({ isAside }) => isAside)) return false;
  const said = period.mentions.flatMap(({ months = [] }) => months);
  const isMoving = around.some(({ about }) => about === "direction");
  if (said.every(isOneMonth)) {
    const isRunning = claim.traits.some((one) => /so_far|yearly|end/.test(one)) || (isWhole && isMoving);
    const isSeveral = period.mentions.length > 1;
    return !isRunning && !isSeveral && isTotalOver(isLong, fact) && !isAllWithin(claim, fact, facts);
  }
  if (period.from !== "own" || !said.every(isLong) || isOneOfMany(claim) || !isTotalOver(isOneMonth, fact))
    return false;
  if (isMoving) return false;
  const isSpent = measure?.isOwn && measure.measures.length === 1;
  return isWhole || (isPlain && (Boolean(isSpent) || subjectOf(fact).trim() === ""));
}

// A year's total is also one month's if every payment that the search found is in that month.
function isAllWithin(claim: Claim, fact: Fact, { all }: FactIndex): boolean {
  const rows = all.filter(({ source, day }) => source.call === fact.source.call && day !== undefined);
  return rows.length > 0 && rows.every((row) => fitIn("period", claim, row) !== NO);
}

/** Whether an amount is given for another stretch of time than its own, whatever else the tools returned. */
export function isOtherRate({ traits, isWhole, period, figure, around }: Claim, fact: Fact): boolean {
  const says = (words: RegExp) => traits.some((one) => words.test(one));
  if (!isWhole && says(/daily|weekly|monthly|average/) && isTotalOver(isLong, fact)) return true;
  if (says(/daily|weekly|monthly/)) return false;
  if (!says(/yearly/))
    return says(/payment/) && /\b(monthly|yearly)_(amount|income|spending|cost)$/.test(fact.source.path);
  // "The annual fee of 10" may well be all that one month had, where "10 a year" is not.
  const isPerYear = around.some(({ trait, start }) => trait === "yearly" && start > figure.start);
  return isPerYear && period?.from !== "own" && isTotalOver(isOneMonth, fact);
}
