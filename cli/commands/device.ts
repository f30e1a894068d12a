import type { Command } from "commander";
import { renderUnicodeCompact } from "uqr";
import { originOf, runningServer } from "../../host/server-record.ts";
import { accessActions } from "../../shared/actions/access.ts";
import { runAction } from "../../shared/actions/define-action.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { listDevices } from "../../shared/home/access/remote/devices.ts";
import { contextOf, defineChange } from "../change.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";

export default function addDeviceCommands(program: Command): void {
  const device = addExamples(program.command("device"), "pair Phone --member sam");
  addSubcommand(device, "pair", "Print a link and a QR code that sign one device in", "Phone --member sam")
    .argument("<name>", "what to call the device")
    .option("--member <adult>", "whose it is, for the memory's history")
    .action((name: string, flags: object) => withServices((services) => pair(services, { name, ...flags })));
  addSubcommand(device, "list", "List the browsers that are signed in").option("--json", "print JSON").action(show);
  revoke(device);
}

const revoke = defineChange({
  command: "revoke <id>",
  summary: "Sign a device out at once",
  action: accessActions.revoke_device,
  example: "Phone",
  print: ({ id, name }) => print(`"${name ?? id}" is signed out.`),
});

async function show({ json }: { json?: boolean }): Promise<void> {
  const list = await withServices(listDevices);
  if (json) return printJson(list);
  if (list.length === 0) return print("No browser is signed in.");
  printTable(list, [
    ["Id", ({ id }) => id],
    ["Name", ({ name }) => name ?? "(sign-in link)"],
    ["Member", ({ member }) => member ?? "-"],
    ["Since", ({ createdAt }) => createdAt?.slice(0, 10) ?? "-"],
    ["Last used", ({ lastSeenAt }) => lastSeenAt?.slice(0, 10) ?? "-"],
  ]);
}

async function pair(services: LocalServices, args: object): Promise<void> {
  const server = await runningServer(services.home);
  // With no server here, the address in the settings is that of a deployment, or of a server about to start.
  const publicUrl = server ? server.publicUrl : (await services.sidecar.readHome()).config.server.public_url;
  const origin = publicUrl ? new URL(publicUrl).origin : server && originOf(server);
  if (!origin) throw userError("no_server.here");
  const { link, minutes } = await runAction(accessActions.pair_device, args, { ...contextOf(services), origin });
  if (process.stdout.isTTY && publicUrl) print(renderUnicodeCompact(link, { border: 2 }));
  print(link);
  remark(`Open it on the device within ${minutes} minutes. It works once, and whoever opens it sees everything.`);
  if (!publicUrl) remark("It opens on this machine only. For another, see `coach serve --public-url`.");
}
