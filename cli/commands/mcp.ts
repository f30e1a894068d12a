import { type Command, Option } from "commander";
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
  const { serveStdio } = await import("@modelcontextprotocol/server/stdio");
  const { createMcpServer } = await import("../../shared/tools/mcp-server.ts");
  const { newSession } = await import("../../shared/tools/session.ts");
  const services = await openServices();
  const session = newSession();
  serveStdio(() => createMcpServer(services, { session }, { channel: "mcp-stdio", origin: serverOrigin }, profile));
}

async function connect(client: string, { write }: { write?: boolean }): Promise<void> {
  const { mergeSetup, setupFor } = await import("../../host/mcp-clients.ts");
  const { denyRules, installClaudeCodeExtras } = await import("../../host/claude-code-extras.ts");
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
