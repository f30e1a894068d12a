import type { Command } from "commander";
import { checkService, installService, serviceStatus, uninstallService } from "../../host/service/service.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, remark } from "../output.ts";
import { currentHome } from "../services.ts";

type Options = { json?: boolean };

/** `coach service`: keeps the server, and so the daily run, going from login. */
export default function addServiceCommands(program: Command): void {
  const service = addExamples(program.command("service"), "install");
  const command = (name: string, summary: string) =>
    addSubcommand(service, name, summary).option("--json", "print JSON");

  command("install", "Write and start the systemd user unit, launchd agent or Windows task")
    .option("--no-start", "only write it")
    .action(install);
  command("status", "Show whether it is installed and running").action(status);
  command("uninstall", "Stop it and remove it; your data stays").action(uninstall);
}

async function install({ start, json }: Options & { start: boolean }): Promise<void> {
  const home = await currentHome();
  const result = await installService(home, start);
  const { noun, path, started, problem, commands } = result;
  if (problem) remark(`Note: it could not be started (${problem}).`);
  const secrets = Object.keys(home.env).filter((name) => /^COACH_.*(KEY|TOKEN|SECRET)$/.test(name));
  if (secrets.length > 0)
    remark(`Note: it will not see ${secrets.join(", ")}. Store secrets with \`coach secret set\`.`);
  if (json) return printJson(result);
  print(`Wrote the ${noun} to ${path}.`);
  const lines = commands.map((words) => `  ${words.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" ")}`);
  print(
    started
      ? "It is started, and will start at every login. `coach open` signs you in."
      : `To start it:\n${lines.join("\n")}`,
  );
}

async function status({ json }: Options): Promise<void> {
  const home = await currentHome();
  if (json) printJson(await serviceStatus(home));
  else print((await checkService({ home }))[1]);
}

async function uninstall({ json }: Options): Promise<void> {
  const result = await uninstallService(await currentHome());
  if (json) printJson(result);
  else
    print(result.removed ? `Removed the ${result.noun}. Your data stays.` : "No service is installed for this home.");
}
