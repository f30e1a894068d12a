import { sumBy } from "../../base/collections/group.ts";
import { median } from "../../base/collections/statistics.ts";
import { dateOfDay, dayNumber, monthsAfter } from "../../base/dates/dates.ts";
import type { AccountBasis } from "./basis.ts";
import type { History } from "./history.ts";

/**
 * The cycles in which unscheduled money may repeat: calendar months, 30 days or 28 days. The "like days" of a day are
 * those at the same point of earlier rounds, such as the 12th of earlier months.
 */
export const ROUNDS = ["month", 30, 28] as const;
export type Round = (typeof ROUNDS)[number];

/** A stretch is the run of days that is forecast from one set of like days. A longer forecast chains several. */
export const STRETCH = 30;

const ROUNDS_BACK = 24;
const YEARS_BACK = 4;
// The usual balance moves faster than habits do.
const HALF_LIFE_DAYS = { flows: 300, balance: 120, swings: 500 };
// `pull` is the share of a gap to the usual balance that is gone after a stretch. `season` is the share of a stretch's
// answer that many earlier years would give; one year gives half of it.
const CALM = { pull: 0.1, season: 0.8 };
const LUMPY = { pull: 0.5, season: 0.1 };
// An account is half way from calm to lumpy when a stretch usually moves its balance by this share of its level.
const HALF_LUMPY = 0.15;
// A like balance tells what the next days bring, but a month on it only narrows the evidence, so this fades to nothing.
const LIKE_BALANCE = 2;
const MIDDLE = { from: 0.35, to: 0.65 };

type Past = Pick<AccountBasis, "history" | "balanceMinor">;

/**
 * What unscheduled money does over the stretch after a day, as a running total for each of its days: the middle of
 * what it did after the same day of earlier rounds, pulled towards the usual balance and towards the same weeks of
 * earlier years. `lift` is how far the balance on that day is above the last known one. Null with no whole stretch to
 * go by.
 */
export function afterLikeDays(
  { history, balanceMinor }: Past,
  round: Round,
  day: number,
  lift: number,
): number[] | null {
  const starts = likeDays(history, round, day);
  if (starts.length === 0) return null;
  const surplusOver = (start: number) => history.change(start, history.last) + lift;
  const surplus = middleOf(
    starts.map((start) => ({ value: surplusOver(start), weight: recency(history, start, "balance") })),
  );
  const lumpy = lumpiness(history, starts, balanceMinor ?? 0);
  const share = (of: keyof typeof CALM) => CALM[of] + lumpy * (LUMPY[of] - CALM[of]);
  const pull = surplus * share("pull");
  const spread = spreadOf(starts.map(surplusOver)) + 1;
  const cases = starts.map((start) => ({
    start,
    recent: recency(history, start, "flows"),
    unlike: (surplusOver(start) / spread) ** 2,
    value: 0,
    weight: 0,
  }));
  const years = earlierYears(history, day);
  const season = (share("season") * years.length) / (years.length + 1);

  return Array.from({ length: STRETCH }, (_, index) => {
    const flowAfter = (start: number) => history.unscheduled(start, start + index + 1);
    const gone = (index + 1) / STRETCH;
    let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    for (const each of cases) {
      each.value = flowAfter(each.start);
      each.weight = each.recent / (1 + LIKE_BALANCE * (1 - gone) * each.unlike);
      least = Math.min(least, each.value);
      most = Math.max(most, each.value);
    }
    // The pull must not invent money, or spending, of a size that the account has never seen.
    const usual = middleOf(cases);
    const pulled = Math.max(least, Math.min(most, usual - pull * gone));
    return pulled + season * gone ** 2 * ((median(years.map(flowAfter)) ?? usual) - usual);
  });
}

/**
 * From 0 to 1. A balance that swings widely for its level soon comes back, and the swings drown any season. One that
 * hardly moves is left to drift, and what it does each year stands out.
 */
function lumpiness(history: History, starts: number[], balance: number): number {
  const total = (of: (start: number) => number) => sumBy(starts, (day) => recency(history, day, "swings") * of(day));
  const swing = total((start) => Math.abs(history.change(start, start + STRETCH)));
  const level = total((start) => balance - history.change(start, history.last));
  return level > 0 ? 1 - 1 / (1 + (swing / level / HALF_LUMPY) ** 4) : 1;
}

function recency({ last }: History, day: number, of: keyof typeof HALF_LIFE_DAYS): number {
  return 0.5 ** ((last - day) / HALF_LIFE_DAYS[of]);
}

function likeDays(history: History, round: Round, day: number): number[] {
  const before = round === "month" ? monthsBefore(day) : (rounds: number) => day - rounds * round;
  const skipped = Math.floor((day - history.last) / 31);
  return knownStarts(history, ROUNDS_BACK, (rounds) => before(skipped + rounds));
}

function earlierYears(history: History, day: number): number[] {
  const before = monthsBefore(day);
  return knownStarts(history, YEARS_BACK, (years) => before(12 * years));
}

/** Of the days that are 1 to `count` steps back, those after which a whole stretch is known. */
function knownStarts(history: History, count: number, stepsBack: (steps: number) => number): number[] {
  const starts = Array.from({ length: count }, (_, index) => stepsBack(index + 1));
  return starts.filter((start) => history.isKnown(start, start + STRETCH));
}

function monthsBefore(day: number): (months: number) => number {
  const date = dateOfDay(day);
  return (months) => dayNumber(monthsAfter(date, -months));
}

function spreadOf(values: number[]): number {
  const mean = sumBy(values, (value) => value) / values.length;
  return Math.sqrt(sumBy(values, (value) => (value - mean) ** 2) / values.length);
}

/** The weighted mean of the middle values: as hard to sway as a median, and less jumpy. */
function middleOf(cases: { value: number; weight: number }[]): number {
  const total = sumBy(cases, ({ weight }) => weight);
  const clamp = (share: number) => Math.max(MIDDLE.from, Math.min(MIDDLE.to, share));
  let [below, sum] = [0, 0];
  for (const { value, weight } of cases.sort((a, b) => a.value - b.value)) {
    sum += value * (clamp(below + weight / total) - clamp(below));
    below += weight / total;
  }
  return sum / (MIDDLE.to - MIDDLE.from);
}
