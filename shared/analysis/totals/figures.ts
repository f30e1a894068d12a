import { sumBy } from "../../base/collections/group.ts";
import { type Minor, percentOf, roundHalfAway } from "../../base/money/amount.ts";
import { countTransactions, type Entry, type Flow } from "../../view/household/entries.ts";
import { summariseFlows } from "../scope/flows.ts";

export const MEASURES = ["sum", "count", "average"] as const;
export type Measure = (typeof MEASURES)[number];

/** The flow that a query adds up, and the measure by which it ranks and compares. */
export interface Reckoning {
  flow: Flow | "all";
  measure: Measure;
}

export type Figures = ReturnType<typeof figuresOf>;

const NAMES = { spending: "spending", income: "income", saving: "saved", transfer: "transfers" } as const;

/** The total of one flow as the cash flow states it, or the signed sum of all. */
export function totalOf(entries: readonly Entry[], flow: Reckoning["flow"]): Minor {
  if (flow === "all") return sumBy(entries, ({ amountMinor }) => amountMinor);
  return summariseFlows(entries)[flow === "uncategorized_in" ? flow : NAMES[flow]];
}

/** The total, count and average of entries in the ledger's order, where the parts of a split lie together. */
export function figuresOf(entries: readonly Entry[], flow: Reckoning["flow"]) {
  const total = totalOf(entries, flow);
  const count = countTransactions(entries);
  return { total, count, average: count === 0 ? null : roundHalfAway(total / count) };
}

/** The figure that a measure names. */
export function measured(figures: Figures, measure: Measure): number | null {
  return figures[measure === "sum" ? "total" : measure];
}

/** The figures of some entries, and how they differ from those of the comparison, if it is known. */
export function lineOf(entries: readonly Entry[], others: readonly Entry[] | null, { flow, measure }: Reckoning) {
  const figures = figuresOf(entries, flow);
  if (others === null) return { ...figures, compared: undefined };
  const other = figuresOf(others, flow);
  const [now, then] = [measured(figures, measure), measured(other, measure)];
  const change = now === null || then === null ? null : now - then;
  const difference = measure === "count" ? { count_difference: change } : { difference: change };
  const change_pct = change === null ? null : percentOf(change, Math.abs(then ?? 0));
  return { ...figures, compared: { ...other, ...difference, change_pct } };
}
