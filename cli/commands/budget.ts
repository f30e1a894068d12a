import type { Command } from "commander";
import type { BudgetEdit } from "../../shared/analysis/plans/budgets/edit.ts";
import { parseDate } from "../../shared/base/dates/dates.ts";
import { DROP_COMMENTS } from "../change.ts";
import { budgetStatus } from "../reports/budget-status.ts";
import { budgetSuggestions } from "../reports/budget-suggestions.ts";
import { withServices } from "../services.ts";
import { apply, type ChangeOptions, changing } from "./memory/apply.ts";

const FILE = "budgets.yaml";

/** `coach budget`: the two reports, and the changes to `budgets.yaml`. */
export default function addBudgetCommands(program: Command): void {
  const budget = program
    .command("budget")
    .addHelpText("after", "\nExample:\n  coach budget set groceries 600\n  coach budget --month 2026-03");
  budgetStatus(budget);
  budgetSuggestions(budget);

  changing(budget.command("set"), "set groceries 600", "set shopping 200 --rollover")
    .description("Add a budget, or change one")
    .argument("<category>", "a category, a group, or a budget's id")
    .argument("[amount]", "the monthly limit, in the household's currency")
    .option("--from <YYYY-MM>", "an earlier month that the amount holds from, instead of this one")
    .option("--rollover", "carry what is left into the next month")
    .option("--no-rollover", "start each month afresh")
    .option("--start <YYYY-MM-DD>", "a day of its first month", (text) => parseDate(text, "--start"))
    .option("--owner <member>", "count only the accounts of one member, or joint")
    .option("--account <name>", "count only one account")
    .option("--note <text>", "a note to keep with it")
    .action(set);

  changing(budget.command("remove"), "remove groceries")
    .description("Remove a budget")
    .argument("<id>", "its id, category or group")
    .option(...DROP_COMMENTS)
    .action(remove);
}

async function set(reference: string, amount: string | undefined, options: BudgetEdit & ChangeOptions): Promise<void> {
  const { setBudget } = await import("../../shared/analysis/plans/budgets/edit.ts");
  const view = await withServices((services) => services.view());
  await apply(FILE, options, () => setBudget(view, reference, { ...options, amount }));
}

async function remove(reference: string, options: ChangeOptions): Promise<void> {
  const { requireBudget } = await import("../../shared/analysis/plans/budgets/edit.ts");
  const { id } = requireBudget(await withServices((services) => services.view()), reference);
  await apply(FILE, options, () => ({ op: "remove", path: `budgets[${id}]` }));
}
