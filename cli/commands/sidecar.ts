import { once } from "node:events";
import type { Command } from "commander";
import { print } from "../output.ts";
import { currentHome, type LocalServices, withServices } from "../services.ts";
import { stopSignal } from "../signals.ts";
import { parsePort } from "./serve.ts";

const USUAL_PORT = 8791;

export default function addSidecarCommand(program: Command): void {
  program
    .command("sidecar")
    .option("--port <number>", "the loopback port for your tunnel", parsePort, USUAL_PORT)
    .addHelpText("after", "\nExample:\n  coach sidecar --port 8791")
    .action(({ port }: { port: number }) => withServices((services) => serve(services, port)))
    .command("secret")
    .description("Print the secret that the worker must send it")
    .addHelpText("after", "\nExample:\n  coach sidecar secret | npx wrangler secret put SIDECAR_SECRET")
    .action(async () => {
      const { sidecarSecret } = await import("../../host/lone-sidecar.ts");
      print(await sidecarSecret(await currentHome()));
    });
}

async function serve(services: LocalServices, port: number): Promise<void> {
  const stopRequested = once(stopSignal(), "abort");
  const sidecar = await (await import("../../host/lone-sidecar.ts")).startLoneSidecar(services, port);
  print(`The sidecar is at ${sidecar.url} and opens all of ${services.home.root} to its secret. Ctrl-C stops it.`);
  await stopRequested;
  await sidecar.stop();
}
