import type { Command } from "commander";
import { accessActions } from "../../shared/actions/access.ts";
import { listTokens } from "../../shared/home/access/tokens.ts";
import { defineChange } from "../change.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";

export default function addTokenCommands(program: Command): void {
  const token = addExamples(program.command("token"), "create cursor");
  create(token);
  addSubcommand(token, "list", "List the tokens").option("--json", "print JSON").action(showTokens);
  resume(token);
  revoke(token);
}

const create = defineChange({
  command: "create <name>",
  summary: "Make a token and print it, this once",
  action: accessActions.create_token,
  example: "my-script --scope owner",
  print({ token, scope }) {
    print(token);
    if (scope === "owner") remark("This token reads real names. Never give it to a model or an MCP client.");
  },
});

const resume = defineChange({
  command: "resume <name>",
  summary: "Let a token that a restore held back work again",
  action: accessActions.resume_token,
  example: "cursor",
  print: (_, { name }) => print(`The token "${name}" works.`),
});

const revoke = defineChange({
  command: "revoke <name>",
  summary: "End a token at once",
  action: accessActions.revoke_token,
  example: "cursor",
  print: (_, { name }) => print(`The token "${name}" no longer works.`),
});

async function showTokens({ json }: { json?: boolean }): Promise<void> {
  const list = await withServices(listTokens);
  if (json) return printJson(list);
  printTable(list, [
    ["Name", ({ name }) => name],
    ["Scope", ({ scope }) => scope],
    ["Created", ({ createdAt }) => createdAt.slice(0, 10)],
    ["State", ({ isHeld }) => (isHeld ? "held back by a restore" : "works")],
  ]);
}
