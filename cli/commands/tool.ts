import type { Command } from "commander";
import { messageOf, UserError } from "../../shared/base/errors/user-error.ts";
import { printJson, printTable } from "../output.ts";
import { serverOrigin, withServices } from "../services.ts";

export default function addToolCommands(program: Command): void {
  program
    .command("tool")
    .argument("[name]")
    .option("--args <json>", "the arguments, as a JSON object", "{}")
    .option("--json", "accepted for symmetry: the result is always JSON")
    .addHelpText("after", `\nExample:\n  coach tool spending_by_category --args '{"month":"2026-03"}'`)
    .action((name: string | undefined, { args }: { args: string }) => (name ? runTool(name, args) : listTools()));
}

async function listTools(): Promise<void> {
  const { TOOLS } = await import("../../shared/tools/registry.ts");
  printTable(TOOLS, [
    ["Tool", ({ name }) => name],
    ["Gives", ({ title }) => title],
  ]);
}

async function runTool(name: string, json: string): Promise<void> {
  const args = parseArguments(json);
  const { invokeForClient } = await import("../../shared/tools/outside-client.ts");
  const { newSession } = await import("../../shared/tools/session.ts");
  const client = { channel: "cli", name: "coach tool", origin: serverOrigin } as const;
  const result = await withServices((services) =>
    invokeForClient(services, name, args, { session: newSession() }, client),
  );
  // On one line, as a model gets it, unless a person is reading.
  if (process.stdout.isTTY) printJson(result);
  else console.log(JSON.stringify(result));
}

function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new UserError(
      "bad_arguments",
      `--args is not JSON (${messageOf(error)}). Write it like '{"month":"2026-03"}'.`,
    );
  }
}
