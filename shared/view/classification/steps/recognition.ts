import type { Step } from "../step.ts";

/** What the row shows by itself: its operation, brand, codes and trade words. */
export const recognition: Step = {
  name: "recognition",
  prepare: () => (transaction) => transaction.suggestions,
};
