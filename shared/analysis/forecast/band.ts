import { sumBy } from "../../base/collections/group.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import { type Minor, percentOf, roundHalfAway } from "../../base/money/amount.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { type BackTest, backTestOf, type Outcome, TRIAL_DAYS } from "./back-test.ts";
import type { AccountBasis } from "./basis.ts";
import { knownDays } from "./history.ts";

/** How far the true balance may be below and above the expected one. Neither is negative. */
interface Margins {
  below: Minor;
  above: Minor;
}

/** The share of outcomes that the band is meant to hold. */
const BAND_SHARE = 0.8;

// With fewer errors than this, their range says too little about a tenth on each side.
const FEWEST_ERRORS = 9;
// The normal distribution's 90th percentile.
const SPREADS = 1.28;

/**
 * One sum for each trial: a figure of some accounts, each taken `leadOf` days after the trial's start. A trial that
 * lacks one of the accounts is left out.
 */
function summed(
  test: BackTest,
  accounts: AccountBasis[],
  figure: keyof Outcome,
  leadOf: (own: AccountBasis) => number,
): number[] {
  const sums = test.trials.map((trial) =>
    sumBy(accounts, (own) => trial.get(own.account)?.[figure][leadOf(own)] ?? Number.NaN),
  );
  return sums.filter((sum) => !Number.isNaN(sum));
}

/** The margins that would have held 80% of some past errors, with 10% left out on each side. Null if too few. */
export function marginsOf(errors: number[]): Margins | null {
  if (errors.length < FEWEST_ERRORS) return null;
  const sorted = errors.toSorted((a, b) => a - b);
  // The n past errors cut the line into n + 1 parts, and the next is as likely to fall in any of them.
  const at = (share: number) => {
    const place = Math.max(0, Math.min(sorted.length - 1, share * (sorted.length + 1) - 1));
    const [lower, upper] = [sorted[Math.floor(place)] as number, sorted[Math.ceil(place)] as number];
    return lower + (upper - lower) * (place % 1);
  };
  return { below: Math.max(0, -at((1 - BAND_SHARE) / 2)), above: Math.max(0, at((1 + BAND_SHARE) / 2)) };
}

/**
 * The band around the total balance of some accounts, by date. It comes from the back-test's errors; with too few of
 * them it comes from the spread of daily flows, and `tested` is false.
 */
export function bandOf(test: BackTest, accounts: AccountBasis[]): (date: IsoDate) => Margins & { tested: boolean } {
  const alone = accounts.map((own) => ({ own, after: bandAfter(test, own) }));
  return (date) => {
    const leadOf = ({ start }: AccountBasis) => daysBetween(start, date);
    const stretch = Math.max(1, ...accounts.map((own) => leadOf(own) / TRIAL_DAYS));
    const together = marginsOf(summed(test, accounts, "errors", (own) => Math.round(leadOf(own) / stretch)));
    // Accounts whose histories hardly overlap are taken to err independently.
    const parts = together
      ? [{ ...widened(together, stretch), tested: true }]
      : alone.map(({ own, after }) => after(leadOf(own)));
    const join = (side: keyof Margins) => roundHalfAway(Math.hypot(...parts.map((part) => part[side])));
    return { below: join("below"), above: join("above"), tested: parts.some(({ tested }) => tested) };
  };
}

function bandAfter(test: BackTest, own: AccountBasis) {
  const at = memoize((lead: number) => marginsOf(summed(test, [own], "errors", () => lead)));
  const daily = SPREADS * dailySpread(own);
  return (lead: number) => {
    for (let known = Math.min(lead, TRIAL_DAYS); known >= 14 || known === lead; known--) {
      const margins = at(known);
      if (margins) return { ...widened(margins, known === lead ? 1 : lead / known), tested: true };
    }
    return { ...widened({ below: daily, above: daily }, lead), tested: false };
  };
}

function widened({ below, above }: Margins, times: number): Margins {
  return { below: below * Math.sqrt(times), above: above * Math.sqrt(times) };
}

function dailySpread({ history }: AccountBasis): number {
  const flows = knownDays(history, TRIAL_DAYS).map((day) => history.unscheduled(day - 1, day));
  const mean = sumBy(flows, (flow) => flow) / flows.length;
  return Math.sqrt(sumBy(flows, (flow) => (flow - mean) ** 2) / Math.max(1, flows.length - 1));
}

const HORIZONS = [7, 14, 30, 60, 90];
const FEWEST_TRIALS = 3;

/** How far off the total of some accounts was in the back-test, for each horizon that could be tried. */
export function trackRecordOf(view: HouseholdView, accounts: AccountBasis[]) {
  return HORIZONS.flatMap((days) => {
    const of = (figure: keyof Outcome) => summed(backTestOf(view), accounts, figure, () => days);
    const errors = of("errors");
    if (errors.length < FEWEST_TRIALS) return [];
    const meanSize = (values: number[]) => roundHalfAway(sumBy(values, Math.abs) / values.length);
    return {
      days,
      trials: errors.length,
      mean_error: meanSize(errors),
      mean_error_if_unchanged: meanSize(of("changes")),
      band_held_pct: shareHeld(errors),
    };
  });
}

// Each trial is judged by the band of the others: a band always holds the errors that it was made from.
function shareHeld(errors: number[]): number | null {
  const held = errors.flatMap((error, index) => {
    const margins = marginsOf(errors.toSpliced(index, 1));
    return margins ? error >= -margins.below && error <= margins.above : [];
  });
  return percentOf(held.filter(Boolean).length, held.length);
}
