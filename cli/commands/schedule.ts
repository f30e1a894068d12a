import { type Command, Option } from "commander";
import { parseLimit } from "../limit.ts";

const actions = () => import("./schedule-actions.ts");

/** `coach schedule`: the daily run. */
export default function addScheduleCommands(program: Command): void {
  const schedule = program.command("schedule").addHelpText("after", "\nExample:\n  coach schedule status");

  schedule
    .command("run")
    .description("Do every step now, and fail if one does")
    .option("--due", "only what is due, as the server's clock does each hour")
    .addOption(new Option("--background", "for the server: fail only if no step can be run").hideHelp())
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach schedule run")
    .action(async (options) => (await actions()).run(options));

  schedule
    .command("status")
    .description("Show the last run step by step, and when the next is due")
    .option("--limit <runs>", "how many runs", parseLimit, 5)
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach schedule status")
    .action(async (options) => (await actions()).status(options));
}
