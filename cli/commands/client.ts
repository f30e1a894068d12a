import type { Command } from "commander";
import { print, printJson, printTable } from "../output.ts";
import { withServices } from "../services.ts";

const grants = () => import("../../shared/home/access/oauth/grants.ts");

export default function addClientCommands(program: Command): void {
  const client = program.command("client").addHelpText("after", "\nExample:\n  coach client list");

  client
    .command("list")
    .description("List the approved clients")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach client list")
    .action(async ({ json }: { json?: boolean }) => {
      const list = await withServices((await grants()).listGrants);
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
    });

  client
    .command("revoke")
    .description("End a client's access at once")
    .argument("<client>", "its id, or a name for every client called that")
    .addHelpText("after", "\nExample:\n  coach client revoke 2")
    .action(async (which: string) => {
      const { revokeGrants } = await grants();
      for (const { id, name } of await withServices((services) => revokeGrants(services, which)))
        print(`Client ${id}, "${name}", no longer has access.`);
    });
}
