import type { Step } from "../step.ts";

/** What the row shows by itself: its operation, brand, codes and trade words. */
export const recognition: Step = {
  name: "recognition",
  title: "The bank's text and codes",
  prepare: () => (transaction) => transaction.suggestions,
};
