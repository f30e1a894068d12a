import { Command } from "commander";
import { description, version } from "../package.json";
import { COMMANDS } from "./commands/index.ts";

const LISTED = Object.entries(COMMANDS).flatMap(([heading, commands]) =>
  Object.entries(commands).map(([name, [load, summary]]) => ({ heading, name, load, summary })),
);

/** The `coach` command, ready for a line that starts with `word`. With no word, every subcommand is loaded. */
export async function buildProgram(word?: string): Promise<Command> {
  // `coach help NAME` would show a command that is not loaded, so there is only `coach NAME --help`.
  const program = new Command("coach").description(description).version(version).helpCommand(false);
  const find = (name: string) => program.commands.find((command) => command.name() === name);
  for (const { name, load } of neededFor(word)) if (!find(name)) (await load()).default(program, buildProgram);
  for (const { heading, name, summary } of LISTED)
    (find(name) ?? program.command(name)).description(summary).helpGroup(heading);
  // Names alone: with their arguments, the list is too wide for its descriptions to wrap.
  return program
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText("after", "\nExample:\n  coach import statement.csv\n  coach spending --help");
}

function neededFor(word: string | undefined) {
  if (word?.startsWith("-")) return [];
  const chosen = LISTED.filter(({ name }) => name === word);
  // A word that is not listed may be an alias, which only its command knows.
  return chosen.length > 0 ? chosen : LISTED;
}
