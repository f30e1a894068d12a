import { doubtsIn } from "../../shared/analysis/doubts/doubts.ts";
import { doubtLine } from "../../shared/tools/parts/doubts.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import { describeDoubt, inMajorUnits } from "../doubts.ts";
import { remark } from "../output.ts";

const MOST = 3;

/** Prints the questions whose answers would move the totals most. */
export function printDoubts(view: HouseholdView): void {
  const stakes = doubtsIn(view);
  for (const stake of stakes.slice(0, MOST)) remark(`\n${describeDoubt(inMajorUnits(doubtLine(stake)))}`);
  if (stakes.length > MOST) remark(`\n\`coach review\` has ${stakes.length - MOST} more.`);
}
