import { sumBy } from "../../base/collections/group.ts";
import { median } from "../../base/collections/statistics.ts";
import { type Cadence, PACE, stepsIn } from "../../base/dates/cadence.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Leg } from "../transfers/leg.ts";

/** How regularly some rows recur. It helps to categorise them; the recurring series say when the next is due. */
interface Rhythm {
  cadence: Cadence;
  /** How many payments keep to it. */
  count: number;
  /** What it comes to in a month, positive. */
  monthlyMinor: Minor;
  /** Whether every amount is a round one, as people choose them. Pay, after tax, seldom is. */
  isRound: boolean;
}

const WAGE_CADENCES: Cadence[] = ["monthly", "four_weekly", "semimonthly", "biweekly", "weekly"];
const LEAST_SHARE_ON_TIME = 0.7;
const ROUND_MINOR = 500;

/** The rhythm of some rows, given oldest first, if most of them keep one of a month or less. */
export function rhythmOf(rows: readonly Leg[]): Rhythm | undefined {
  const sizeOf = ({ amountMinor }: Leg) => Math.abs(amountMinor);
  const usual = median(rows.map(sizeOf)) ?? 0;
  // Expenses and bonuses come from the same payer, on other days.
  const ofUsualSize = rows.filter((row) => sizeOf(row) >= usual / 2 && sizeOf(row) <= 2 * usual);
  const days = [...new Set(ofUsualSize.map(({ date }) => date))];
  const gaps = days.slice(1).map((date, place) => daysBetween(days[place] ?? date, date));
  const misfit = (cadence: Cadence) => sumBy(gaps, (gap) => Math.abs(gap - PACE[cadence].days));
  const [cadence] = WAGE_CADENCES.filter((each) => {
    const onTime = gaps.filter((gap) => stepsIn(gap, each) === 1).length;
    return onTime > 0 && onTime >= LEAST_SHARE_ON_TIME * gaps.length;
  }).sort((a, b) => misfit(a) - misfit(b));
  if (!cadence || 2 * days.length < rows.length) return undefined;
  return {
    cadence,
    count: days.length,
    monthlyMinor: (usual * PACE[cadence].perYear) / 12,
    isRound: rows.every(({ amountMinor }) => amountMinor % ROUND_MINOR === 0),
  };
}
