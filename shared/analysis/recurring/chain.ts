import { type Cadence, PACE, stepsIn } from "../../base/dates/cadence.ts";
import { dayNumber } from "../../base/dates/dates.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { changeBetween } from "./amounts.ts";

/** The days between each payment and the next. */
export function gapsOf(payments: readonly Transaction[]): number[] {
  const gaps: number[] = [];
  let previous: number | undefined;
  for (const { date } of payments) {
    const day = dayNumber(date);
    if (previous !== undefined) gaps.push(day - previous);
    previous = day;
  }
  return gaps;
}

/** The rows that follow each other at a cadence, one for each step. Extras, such as a bonus, are left out. */
export function chainOf(rows: readonly Transaction[], cadence: Cadence): Transaction[] {
  const { days: step, slack } = PACE[cadence];
  const days = rows.map(({ date }) => dayNumber(date));
  const gap = (from: number, to: number) => (days[to] ?? Number.POSITIVE_INFINITY) - (days[from] as number);
  const change = (from: number, to: number) =>
    Math.abs(changeBetween((rows[from] as Transaction).amountMinor, (rows[to] as Transaction).amountMinor));
  const unlikeness = (from: number, to: number) => change(from, to) * 4 + Math.abs(gap(from, to) - step) / slack;

  const nextInStep = (from: number) => {
    let best: number | undefined;
    for (let to = from + 1; gap(from, to) <= step + slack; to++) {
      if (gap(from, to) < step - slack) continue;
      if (best === undefined || unlikeness(from, to) < unlikeness(from, best)) best = to;
    }
    return best;
  };
  // The next payment after a skipped one, or after the billing day moved. Off the cadence, a row counts only if its
  // amount is similar or the rows after it are regular.
  const nextOutOfStep = (from: number) => {
    for (let to = from + 1; to < rows.length; to++) {
      if (stepsIn(gap(from, to), cadence) > 0 || (gap(from, to) > step / 2 && change(from, to) <= 0.25)) return to;
      if (gap(from, to) > step && nextInStep(to) !== undefined) return to;
    }
    return undefined;
  };

  // The first row may itself be an extra.
  const startsWell = nextInStep(0) !== undefined || stepsIn(gap(0, 1), cadence) > 0;
  const chain: Transaction[] = [];
  let index: number | undefined = startsWell ? 0 : 1;
  for (; index !== undefined; index = nextInStep(index) ?? nextOutOfStep(index)) chain.push(rows[index] as Transaction);
  return chain;
}

/** Whether most gaps are one step of a cadence, and nearly all a whole number of steps. */
export function isRegular(payments: readonly Transaction[], cadence: Cadence): boolean {
  const steps = gapsOf(payments).map((gap) => stepsIn(gap, cadence));
  const single = steps.filter((count) => count === 1).length;
  const odd = steps.filter((count) => count === 0).length;
  return single > 0 && single >= 0.6 * steps.length && odd <= 0.25 * steps.length;
}
