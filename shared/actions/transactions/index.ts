import { changeActions } from "./changes.ts";
import { choiceActions } from "./choices.ts";
import { doubtActions } from "./doubts.ts";
import { ownEntryActions } from "./own-entries.ts";
import { removalActions } from "./removal.ts";
import { reviewActions } from "./review.ts";
import { spendingActions } from "./spending.ts";

/** The actions of the transactions and spending pages. */
export const transactionActions = {
  ...choiceActions,
  ...changeActions,
  ...removalActions,
  ...ownEntryActions,
  ...reviewActions,
  ...doubtActions,
  ...spendingActions,
};
