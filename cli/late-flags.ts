import type { Command } from "commander";

const waiting = new WeakMap<Command, () => Promise<void>>();

/** Puts off adding a command's flags until it is the one being run, where they are slow to load. */
export function addFlagsLate(command: Command, add: () => Promise<void>): void {
  waiting.set(command, add);
  command.parent?.hook("preSubcommand", (_, chosen) => (chosen === command ? loadFlags(command) : undefined));
}

/** Makes sure that a command has all its flags. */
export async function loadFlags(command: Command): Promise<void> {
  const add = waiting.get(command);
  waiting.delete(command);
  await add?.();
}
