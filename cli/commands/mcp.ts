import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { type Command, Option } from "commander";
import { denyRules, installClaudeCodeExtras } from "../../host/claude-code-extras.ts";
import { mergeSetup, setupFor } from "../../host/mcp-clients.ts";
import { createMcpServer } from "../../shared/tools/mcp-server.ts";
import { newSession } from "../../shared/tools/session.ts";
import { print, printJson, remark } from "../output.ts";
import { currentHome, openServices, serverOrigin } from "../services.ts";

export default function addMcpCommands(program: Command): void {
  program
    .command("mcp")
    .addOption(
      new Option("--profile <name>", "core offers a dozen tools, for small models")
        .choices(["all", "core"])
        .default("all"),
    )
    .addHelpText("after", "\nExample:\n  claude mcp add household-coach -- coach mcp")
    .action(serveOverStdio);

  program
    .command("connect")
    .argument("<client>", "claude-code, claude-desktop, cursor or vscode")
    .option("--write", "merge it into the client's settings file")
    .addHelpText("after", "\nExample:\n  coach connect claude-desktop --write")
    .action(connect);
}

async function serveOverStdio({ profile }: { profile: "all" | "core" }): Promise<void> {
  const services = await openServices();
  const session = newSession();
  serveStdio(() => createMcpServer(services, { session }, { channel: "mcp-stdio", origin: serverOrigin }, profile));
}

async function connect(client: string, { write }: { write?: boolean }): Promise<void> {
  const home = await currentHome();
  const setup = setupFor(client, home);
  const hasExtras = client.toLowerCase() === "claude-code";
  if (write) {
    mergeSetup(setup);
    if (hasExtras)
      remark(
        `The skills, and rules that deny its shell and file tools your data, are in ${installClaudeCodeExtras(home)}.`,
      );
    print(`Household Coach is set up in ${setup.file}. Restart the client to use it.`);
  } else {
    remark(`Add this to ${setup.file}, or run again with --write:\n`);
    printJson(setup.snippet);
    if (hasExtras)
      remark(`\n--write also installs the skills, and these deny rules:\n  ${denyRules(home).join("\n  ")}`);
  }
  remark(
    "\nThe tools hide names. What you type into the client is not hidden, and an agent that can run shell commands can run `coach` and see what you see.",
  );
}
