import type { Command } from "commander";
import { accessActions } from "../../shared/actions/access.ts";
import { listGrants } from "../../shared/home/access/oauth/grants.ts";
import { defineChange } from "../change.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable } from "../output.ts";
import { withServices } from "../services.ts";

export default function addClientCommands(program: Command): void {
  const client = addExamples(program.command("client"), "list");
  addSubcommand(client, "list", "List the approved clients").option("--json", "print JSON").action(showClients);
  revoke(client);
}

const revoke = defineChange({
  command: "revoke <id>",
  summary: "End a client's access at once",
  action: accessActions.revoke_client,
  example: "2",
  print(revoked) {
    for (const { id, name } of revoked) print(`Client ${id}, "${name}", no longer has access.`);
  },
});

async function showClients({ json }: { json?: boolean }): Promise<void> {
  const list = await withServices(listGrants);
  if (json) return printJson(list);
  if (list.length === 0) return print("No remote client has access. `coach token list` shows the tokens.");
  printTable(list, [
    ["Id", ({ id }) => String(id), "right"],
    ["Name", ({ name }) => name],
    ["At", ({ host }) => host],
    ["Scope", ({ scope }) => scope],
    ["Approved", ({ createdAt, approvedBy }) => `${createdAt.slice(0, 10)} by ${approvedBy}`],
    ["Last used", ({ lastSeenAt }) => lastSeenAt?.slice(0, 10) ?? "-"],
  ]);
}
