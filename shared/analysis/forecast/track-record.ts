import { sumBy } from "../../base/collections/group.ts";
import { percentOf, roundHalfAway } from "../../base/money/amount.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { backTestOf, type Outcome } from "./back-test.ts";
import { marginsOf, summed } from "./band.ts";
import type { Outlook } from "./outlook.ts";

const HORIZONS = [7, 14, 30, 60, 90];
const FEWEST_TRIALS = 3;

/** How far off the total of an outlook's accounts was in the back-test, for each horizon that could be tried. */
export function trackRecordOf(view: HouseholdView, { accounts }: Outlook) {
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
    return margins ? Number(error >= -margins.below && error <= margins.above) : [];
  });
  return percentOf(
    sumBy(held, (one) => one),
    held.length,
  );
}
