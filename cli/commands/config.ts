import type { Command } from "commander";
import { print, printJson, printTable } from "../output.ts";
import { currentHome } from "../services.ts";

export default function addConfigCommands(program: Command): void {
  const config = program.command("config").addHelpText("after", "\nExample:\n  coach config show");

  config
    .command("show")
    .description("List every setting and its value")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach config show --json")
    .action(show);

  config
    .command("set")
    .description("Change one setting")
    .argument("<key>")
    .argument("<value>")
    .addHelpText("after", "\nExample:\n  coach config set coach.backend anthropic-api")
    .action(async (key: string, value: string) => {
      const { changeSettings } = await import("../../memory-sync/addressed-keys.ts");
      await changeSettings(await currentHome(), { [key]: value }, "terminal");
      print(`${key} is now ${value}.`);
    });
}

async function show({ json }: { json?: boolean }): Promise<void> {
  const { readConfig } = await import("../../memory-sync/config-store.ts");
  const { listSettings } = await import("../../shared/home/config/config-file.ts");
  const settings = listSettings(readConfig(await currentHome()));
  if (json) return printJson(Object.fromEntries(settings.map(({ key, value }) => [key, value])));
  printTable(settings, [
    ["Setting", ({ key }) => key],
    ["Value", ({ value }) => String(value ?? "-")],
    ["Meaning", ({ description }) => description],
  ]);
}
