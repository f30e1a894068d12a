import type { Command } from "commander";
import { changeSettings } from "../../memory-sync/addressed-keys.ts";
import { readConfig } from "../../memory-sync/config-store.ts";
import { listSettings } from "../../shared/home/config/config-file.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable } from "../output.ts";
import { currentHome } from "../services.ts";

export default function addConfigCommands(program: Command): void {
  const config = addExamples(program.command("config"), "show");
  addSubcommand(config, "show", "List every setting and its value", "--json")
    .option("--json", "print JSON")
    .action(show);
  // `set` runs no action: an action opens the ledger, and `set` must be able to mend a setting that prevents that.
  addSubcommand(config, "set <key> <value>", "Change one setting", "coach.backend anthropic-api").action(set);
}

async function set(key: string, value: string): Promise<void> {
  await changeSettings(await currentHome(), { [key]: value }, "terminal");
  print(`${key} is now ${value}.`);
}

async function show({ json }: { json?: boolean }): Promise<void> {
  const settings = listSettings(readConfig(await currentHome()));
  if (json) return printJson(Object.fromEntries(settings.map(({ key, value }) => [key, value])));
  printTable(settings, [
    ["Setting", ({ key }) => key],
    ["Value", ({ value }) => String(value ?? "-")],
    ["Meaning", ({ description }) => description],
  ]);
}
