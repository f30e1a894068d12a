import type { Command } from "commander";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";

const devices = () => import("../../shared/home/access/remote/devices.ts");

export default function addDeviceCommands(program: Command): void {
  const device = program.command("device").addHelpText("after", "\nExample:\n  coach device pair Phone --member sam");

  device
    .command("pair")
    .description("Print a link and a QR code that sign one device in")
    .argument("<name>", "what to call the device")
    .option("--member <adult>", "whose it is, for the memory's history")
    .addHelpText("after", "\nExample:\n  coach device pair Phone --member sam")
    .action((name: string, { member }: { member?: string }) =>
      withServices((services) => pair(services, name, member)),
    );

  device
    .command("list")
    .description("List the browsers that are signed in")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach device list")
    .action(async ({ json }: { json?: boolean }) => {
      const list = await withServices((await devices()).listDevices);
      if (json) return printJson(list);
      if (list.length === 0) return print("No browser is signed in.");
      printTable(list, [
        ["Id", ({ id }) => id],
        ["Name", ({ name }) => name ?? "(sign-in link)"],
        ["Member", ({ member }) => member ?? "-"],
        ["Since", ({ createdAt }) => createdAt?.slice(0, 10) ?? "-"],
        ["Last used", ({ lastSeenAt }) => lastSeenAt?.slice(0, 10) ?? "-"],
      ]);
    });

  device
    .command("revoke")
    .description("Sign a device out at once")
    .argument("<device>", "its id or its name")
    .addHelpText("after", "\nExample:\n  coach device revoke Phone")
    .action(async (which: string) => {
      const { revokeDevice } = await devices();
      const { id, name } = await withServices((services) => revokeDevice(services, which));
      print(`"${name ?? id}" is signed out.`);
    });
}

async function pair(services: LocalServices, name: string, member: string | undefined): Promise<void> {
  const { originOf, runningServer } = await import("../../host/server-record.ts");
  const server = await runningServer(services.home);
  // With no server here, the address in the settings is that of a deployment, or of a server about to start.
  const publicUrl = server ? server.publicUrl : (await services.sidecar.readHome()).config.server.public_url;
  const origin = publicUrl ? new URL(publicUrl).origin : server && originOf(server);
  if (!origin) throw new UserError("no_server", "No server is running on this home. Start one with `coach serve`.");
  const { createPairingLink } = await devices();
  const { link, minutes } = await createPairingLink(services, origin, name, member);
  if (process.stdout.isTTY && publicUrl) print((await import("uqr")).renderUnicodeCompact(link, { border: 2 }));
  print(link);
  remark(`Open it on the device within ${minutes} minutes. It works once, and whoever opens it sees everything.`);
  if (!publicUrl) remark("It opens on this machine only. For another, see `coach serve --public-url`.");
}
