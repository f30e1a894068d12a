import { type CategoryId, UNCATEGORIZED } from "../../../base/categories/tree.ts";
import { largestPart } from "../parts.ts";
import { certain, NO_OPINION, type Step } from "../step.ts";
import type { Transaction } from "../transaction.ts";

/** Categories that stand in for spending on an account that is not imported. They give way once its rows arrive. */
export const UNTIL_ROWS_ARRIVE: readonly CategoryId[] = ["debt.credit_card", UNCATEGORIZED];

/** The split or the category that the user gave to this row itself. */
export const ownDecision: Step = {
  name: "own_decision",
  prepare({ decisions, transfers }) {
    const hasArrived = (row: Transaction) =>
      row.transferWith !== null || ["settlement", "funding"].includes(transfers.moves.get(row)?.evidence ?? "");
    return (transaction) => {
      if (transaction.parts) return certain("split", largestPart(transaction.parts).category);
      const category = decisions.get(transaction)?.category;
      if (!category || (UNTIL_ROWS_ARRIVE.includes(category) && hasArrived(transaction))) return NO_OPINION;
      return certain("own_decision", category);
    };
  },
};
