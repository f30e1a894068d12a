import { Command } from "commander";
import { description, version } from "../package.json";
import { COMMAND_GROUPS } from "./commands/index.ts";
import { reportFailure } from "./failure.ts";

// A reader such as `head` may close the pipe early, and that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(0);
  throw error;
});

// The home holds a household's finances: nothing that we create is for other users of the machine.
process.umask(0o077);

// `coach help NAME` would skip the hook that gives a report its flags, so there is only `coach NAME --help`.
const program = new Command("coach").description(description).version(version).helpCommand(false);
for (const [heading, groups] of Object.entries(COMMAND_GROUPS)) {
  program.commandsGroup(heading);
  for (const addCommands of groups) addCommands(program);
}
// Names alone: with their arguments, the list is too wide for its descriptions to wrap.
program.configureHelp({ subcommandTerm: (command) => command.name() });

// A command left waiting for what can no longer happen, such as an answer on a closed input, has not succeeded.
const leftUnfinished = () => reportFailure(new Error("The command ended before it was done."));
process.once("beforeExit", leftUnfinished);
void program
  .parseAsync()
  .catch(reportFailure)
  .finally(() => process.off("beforeExit", leftUnfinished));
