import { Command } from "commander";
import { description, version } from "../package.json";
import { COMMAND_GROUPS } from "./commands/index.ts";

/** The `coach` command with all its subcommands. */
export function buildProgram(): Command {
  // `coach help NAME` would skip the hook that gives a report its flags, so there is only `coach NAME --help`.
  const program = new Command("coach").description(description).version(version).helpCommand(false);
  for (const [heading, groups] of Object.entries(COMMAND_GROUPS)) {
    program.commandsGroup(heading);
    for (const addCommands of groups) addCommands(program);
  }
  // Names alone: with their arguments, the list is too wide for its descriptions to wrap.
  return program
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText("after", "\nExample:\n  coach import statement.csv\n  coach spending --help");
}
