import type { Command } from "commander";
import { messageOf, userError } from "../../shared/base/errors/user-error.ts";
import { invokeForClient } from "../../shared/tools/outside-client.ts";
import { TOOLS } from "../../shared/tools/registry.ts";
import { newSession } from "../../shared/tools/session.ts";
import { printJson, printTable } from "../output.ts";
import { serverOrigin, withServices } from "../services.ts";

const EXAMPLE = `'{"month":"2026-03"}'`;

export default function addToolCommands(program: Command): void {
  program
    .command("tool")
    .argument("[name]")
    .option("--args <json>", "the arguments, as a JSON object", "{}")
    .option("--json", "accepted for symmetry: the result is always JSON")
    .addHelpText("after", `\nExample:\n  coach tool spending_by_category --args ${EXAMPLE}`)
    .action((name: string | undefined, { args }: { args: string }) => (name ? runTool(name, args) : listTools()));
}

function listTools(): void {
  printTable(TOOLS, [
    ["Tool", ({ name }) => name],
    ["Gives", ({ title }) => title],
  ]);
}

async function runTool(name: string, json: string): Promise<void> {
  const args = parseArguments(json);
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
    throw userError("bad_arguments.tool_json", { fault: messageOf(error), example: EXAMPLE });
  }
}
