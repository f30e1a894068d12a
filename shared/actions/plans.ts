import { budgetActions } from "./plans/budgets.ts";
import { goalActions } from "./plans/goals.ts";
import { outlookActions } from "./plans/outlook.ts";

export const planActions = { ...budgetActions, ...goalActions, ...outlookActions };
