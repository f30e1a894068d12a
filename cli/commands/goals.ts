import type { Command } from "commander";
import { planActions } from "../../shared/actions/plans.ts";
import { DROP_COMMENTS, defineChange, HISTORY } from "../change.ts";
import { addExamples } from "../flags.ts";
import { goalStatus } from "../reports/goals.ts";
import { PRINT_EDIT } from "./memory/apply.ts";

const EXAMPLE = "car --target 8000 --by 2028-06-01 --account Savings";

const set = defineChange({
  command: "set <id>",
  summary: "Add a goal, or change one",
  action: planActions.set_goal,
  example: [EXAMPLE, "car --monthly 250"],
  options: [...HISTORY],
  ...PRINT_EDIT,
});

const remove = defineChange({
  command: "remove <id>",
  summary: "Remove a goal",
  action: planActions.remove_goal,
  example: "car",
  options: [...HISTORY, DROP_COMMENTS],
  ...PRINT_EDIT,
});

/** `coach goals`: the report, and the changes to `goals.yaml`. */
export default function addGoalCommands(program: Command): void {
  const goals = addExamples(program.command("goals"), `set ${EXAMPLE}`);
  for (const add of [goalStatus, set, remove]) add(goals);
}
