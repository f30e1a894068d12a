import type { Command } from "commander";
import { planActions } from "../../shared/actions/plans.ts";
import { DROP_COMMENTS, defineChange, HISTORY } from "../change.ts";
import { budgetStatus } from "../reports/budget-status.ts";
import { budgetSuggestions } from "../reports/budget-suggestions.ts";
import { PRINT_EDIT } from "./memory/apply.ts";

const set = defineChange({
  command: "set <category> [amount]",
  summary: "Add a budget, or change one",
  action: planActions.set_budget,
  example: ["groceries 600", "shopping 200 --rollover"],
  flags: { rollover: "[no-]rollover", earlier: false, only_new: false },
  options: [...HISTORY],
  ...PRINT_EDIT,
});

const remove = defineChange({
  command: "remove <id>",
  summary: "Remove a budget",
  action: planActions.remove_budget,
  example: "groceries",
  options: [...HISTORY, DROP_COMMENTS],
  ...PRINT_EDIT,
});

/** `coach budget`: the two reports, and the changes to `budgets.yaml`. */
export default function addBudgetCommands(program: Command): void {
  const budget = program
    .command("budget")
    .addHelpText("after", "\nExample:\n  coach budget set groceries 600\n  coach budget --month 2026-03");
  for (const add of [budgetStatus, budgetSuggestions, set, remove]) add(budget);
}
