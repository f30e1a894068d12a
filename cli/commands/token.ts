import { type Command, Option } from "commander";
import type { Scope } from "../../shared/home/access/tokens.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";

const tokens = () => import("../../shared/home/access/tokens.ts");

export default function addTokenCommands(program: Command): void {
  const token = program.command("token").addHelpText("after", "\nExample:\n  coach token create cursor");

  const scope = new Option("--scope <scope>", "read and propose see what a model sees; owner reads real names")
    .choices(["read", "propose", "owner"] satisfies Scope[])
    .default("propose");
  token
    .command("create")
    .description("Make a token and print it, this once")
    .argument("<name>")
    .addOption(scope)
    .addHelpText("after", "\nExample:\n  coach token create my-script --scope owner")
    .action(async (name: string, options: { scope: Scope }) => {
      const { createToken } = await tokens();
      print(await withServices((services) => createToken(services, name, options.scope)));
      if (options.scope === "owner") remark("This token reads real names. Never give it to a model or an MCP client.");
    });

  token
    .command("list")
    .description("List the tokens")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach token list")
    .action(async ({ json }: { json?: boolean }) => {
      const list = await withServices((await tokens()).listTokens);
      if (json) return printJson(list);
      printTable(list, [
        ["Name", ({ name }) => name],
        ["Scope", ({ scope }) => scope],
        ["Created", ({ createdAt }) => createdAt.slice(0, 10)],
        ["State", ({ isHeld }) => (isHeld ? "held back by a restore" : "works")],
      ]);
    });

  token
    .command("resume")
    .description("Let a token that a restore held back work again")
    .argument("<name>")
    .addHelpText("after", "\nExample:\n  coach token resume cursor")
    .action(async (name: string) => {
      const { resumeToken } = await tokens();
      await withServices((services) => resumeToken(services, name));
      print(`The token "${name}" works.`);
    });

  token
    .command("revoke")
    .description("End a token at once")
    .argument("<name>")
    .addHelpText("after", "\nExample:\n  coach token revoke cursor")
    .action(async (name: string) => {
      const { revokeToken } = await tokens();
      await withServices((services) => revokeToken(services, name));
      print(`The token "${name}" no longer works.`);
    });
}
