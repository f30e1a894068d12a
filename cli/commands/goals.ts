import type { Command } from "commander";
import type { GoalEdit } from "../../shared/analysis/plans/goals/edit.ts";
import { parseDate } from "../../shared/base/dates/dates.ts";
import { DROP_COMMENTS } from "../change.ts";
import { goalStatus } from "../reports/goals.ts";
import { withServices } from "../services.ts";
import { apply, type ChangeOptions, changing } from "./memory/apply.ts";

const FILE = "goals.yaml";
const EXAMPLE = "set car --target 8000 --by 2028-06-01 --account Savings";

/** `coach goals`: the report, and the changes to `goals.yaml`. */
export default function addGoalCommands(program: Command): void {
  const goals = program.command("goals").addHelpText("after", `\nExample:\n  coach goals ${EXAMPLE}`);
  goalStatus(goals);

  changing(goals.command("set"), EXAMPLE, "set car --monthly 250")
    .description("Add a goal, or change one")
    .argument("<id>", "lower-case letters, digits and dashes")
    .option("--title <text>", "what it is for")
    .option("--target <amount>", "how much to reach")
    .option("--by <YYYY-MM-DD>", "when to reach it", (text) => parseDate(text, "--by"))
    .option("--account <name>", "follow an account's balance")
    .option("--asset <id>", "follow an asset's value")
    .option("--tag <tag>", "follow the payments with a tag")
    .option("--monthly <amount>", "what you plan to add each month")
    .option("--baseline <amount>", "with --tag: what was saved before the start")
    .option("--start <YYYY-MM-DD>", "with --tag: the first day that counts", (text) => parseDate(text, "--start"))
    .option("--note <text>", "a note to keep with it")
    .action(set);

  changing(goals.command("remove"), "remove car")
    .description("Remove a goal")
    .argument("<id>")
    .option(...DROP_COMMENTS)
    .action(remove);
}

async function set(id: string, options: GoalEdit & ChangeOptions): Promise<void> {
  const { setGoal } = await import("../../shared/analysis/plans/goals/edit.ts");
  const view = await withServices((services) => services.view());
  await apply(FILE, options, () => setGoal(view, id, options));
}

async function remove(reference: string, options: ChangeOptions): Promise<void> {
  const { ownerLens } = await import("../../shared/view/household/owner-lens.ts");
  const id = ownerLens(await withServices((services) => services.view())).findItem("goal", reference);
  await apply(FILE, options, () => ({ op: "remove", path: `goals[${id}]` }));
}
