import { documentActions } from "./documents.ts";
import { editActions } from "./edits.ts";
import { historyActions } from "./history.ts";
import { questionActions } from "./questions.ts";
import { recordActions } from "./records.ts";
import { typedActions } from "./typed.ts";

export const memoryActions = {
  ...documentActions,
  ...editActions,
  ...historyActions,
  ...questionActions,
  ...recordActions,
  ...typedActions,
};
