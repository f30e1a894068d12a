import { compareText, groupBy, sumBy } from "../../../base/collections/group.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import type { Goal } from "../../../home/memory/schemas/plans.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { type Source, sourceOf } from "./sources.ts";

const NO_DATE = "9999-12-31";

/** The part of a source (an account, an asset or a tag) that counts for one goal, when goals may share it. */
export interface Share {
  goal: Goal;
  source: Source;
  target: Minor;
  saved: Minor | null;
  /** What the goals that are filled before it still lack. */
  neededFirst: Minor;
  /** The other goals on its source, in the order in which they are filled. */
  others: Goal[];
}

/**
 * Each goal's share, in the order of their file. Goals on one source are filled one after the other, the soonest
 * target date first, and the last keeps what is over.
 */
export function sharesOf(view: HouseholdView): Share[] {
  const shares = view.memory.goals.map((goal): Share => {
    const source = sourceOf(view, goal);
    const target = fromMajor(goal.target_amount, source.currency);
    return { goal, source, target, saved: null, neededFirst: 0, others: [] };
  });
  const byDate = shares.toSorted((a, b) => compareText(a.goal.target_date ?? NO_DATE, b.goal.target_date ?? NO_DATE));
  for (const queue of groupBy(byDate, ({ source }) => source.key).values()) fill(queue);
  return shares;
}

function fill(queue: Share[]): void {
  let neededFirst = 0;
  for (const share of queue) {
    const { source, target } = share;
    share.others = queue.filter((other) => other !== share).map(({ goal }) => goal);
    if (source.held === null) continue;
    const free = freeFor(share, queue);
    const taken = share === queue.at(-1) ? free : Math.min(free, Math.max(0, target - source.baseline));
    share.saved = source.baseline + taken;
    share.neededFirst = share.saved < target ? neededFirst : 0;
    neededFirst += Math.max(0, target - share.saved);
  }
}

// Goals on one tag may start on different days. Those that start on or after a day share only what came since then.
function freeFor({ goal }: Share, queue: Share[]): Minor {
  const startOf = ({ start }: Goal) => start ?? "";
  const takenBy = ({ saved, source }: Share) => (saved === null ? 0 : saved - source.baseline);
  const leftOf = (older: Share) => {
    const since = queue.filter((other) => startOf(other.goal) >= startOf(older.goal));
    return (older.source.held ?? 0) - sumBy(since, takenBy);
  };
  return Math.min(...queue.filter((other) => startOf(other.goal) <= startOf(goal)).map(leftOf));
}
