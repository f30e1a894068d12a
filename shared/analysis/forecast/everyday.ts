import { sumBy } from "../../base/collections/group.ts";
import { median } from "../../base/collections/statistics.ts";
import { weekdayOfDay } from "../../base/dates/dates.ts";
import { countWhile } from "../../base/dates/periods.ts";
import { type History, knownDays } from "./history.ts";

/** An account's spending that follows no schedule. */
export interface Everyday {
  /** Positive, in minor units and not rounded. */
  perDay: number;
  essentialShare: number;
  /** How much more or less than usual is spent on a `dayNumber`. It averages 1. */
  shape(day: number): number;
}

// Whole weeks, so that each block has as many weekends as the next.
const BLOCK = 28;
const BLOCKS = 6;
const SHAPE_DAYS = 364;
// The days since pay with which each part of a pay cycle begins.
const CYCLE_PARTS = [0, 3, 7, 14, 21];
// Each part of a shape is pulled towards flat by this many ordinary days.
const PRIOR_DAYS = 8;

/** The level and shape of everyday spending. `paydays` are `dayNumber`s in order, past and to come. */
export function everydayOf(history: History, paydays: number[]): Everyday {
  const days = knownDays(history, SHAPE_DAYS);
  const total = (of: History["spent"]) => of(history.last - BLOCK * BLOCKS, history.last);
  const partOfCycle = (day: number) => {
    const payday = paydays[countWhile(paydays, (each) => each <= day) - 1];
    return payday === undefined ? -1 : CYCLE_PARTS.findLastIndex((start) => day - payday >= start);
  };
  const spentOn = (day: number) => Math.max(0, history.spent(day - 1, day));
  const byWeekday = factorsBy(days, weekdayOfDay, spentOn);
  const byCycle = factorsBy(days, partOfCycle, (day) => spentOn(day) / byWeekday(day));
  return {
    perDay: Math.max(0, levelOf(history, days)),
    essentialShare: Math.max(0, Math.min(1, total(history.essential) / total(history.spent) || 0)),
    shape: (day) => byWeekday(day) * byCycle(day),
  };
}

/** Everyday spending a day, from the median block of four weeks, so that one large purchase does not raise it. */
function levelOf(history: History, days: number[]): number {
  const blocks: number[] = [];
  for (let end = history.last; blocks.length < BLOCKS && end > history.last - SHAPE_DAYS; end -= BLOCK) {
    if (history.isKnown(end - BLOCK, end)) blocks.push(history.spent(end - BLOCK, end) / BLOCK);
  }
  if (blocks.length >= 3) return median(blocks) as number;
  return sumBy(days, (day) => history.spent(day - 1, day)) / Math.max(days.length, 1);
}

function factorsBy(days: number[], partOf: (day: number) => number, spentOn: (day: number) => number) {
  const mean = sumBy(days, spentOn) / days.length;
  const parts = new Map<number, { count: number; sum: number }>();
  for (const day of mean > 0 ? days : []) {
    const key = partOf(day);
    const part = parts.get(key) ?? { count: PRIOR_DAYS, sum: PRIOR_DAYS };
    part.count++;
    part.sum += spentOn(day) / mean;
    parts.set(key, part);
  }
  return (day: number) => {
    const part = parts.get(partOf(day));
    return part ? part.sum / part.count : 1;
  };
}
